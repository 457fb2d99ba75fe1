package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.harness.bench.StoredSettings;
import dev.wordmill.input.InputOptions;
import dev.wordmill.job.JobSettings;
import dev.wordmill.results.Results;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Release010IT extends PinnedRelease {
  Release010IT() {
    super("0.1.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jobs", "options", "jmh"})
  void resultsOpenReportAndCompare(String run) throws Exception {
    assertResultsOpenReportAndCompare(run);
  }

  @ParameterizedTest
  @ValueSource(strings = {"jobs", "options --stopwords options/stopwords.txt"})
  void resultsReproduce(String arguments) throws Exception {
    assertReproduces(arguments);
  }

  @Test
  void inMapperRowsAreLabelledWithTheShuffleThatTheyUsed() throws Exception {
    assertThat(Results.read(folder.resolve("jobs")).rows())
        .extracting(row -> row.variant().combiner() + " " + row.variant().shuffle())
        .containsOnly("in-mapper direct", "hadoop hadoop");
    assertThat(shell.run("wordmill report jobs; cat jobs/report.md").ok())
        .contains("in-mapper + cache + direct")
        .doesNotContain("CPU part", "Options:");
  }

  @Test
  void aRunsOptionsBecomeItsSettings() throws IOException {
    WordRules words =
        WordRules.of("")
            .withPattern("\\W+")
            .withLang("ja")
            .withNormalization(Normalization.NFKC)
            .withLowercase(true);
    assertThat(Results.read(folder.resolve("options")).settings())
        .isEqualTo(
            StoredSettings.toTree(
                JobSettings.of(words, List.of())
                    .withInput(InputOptions.DEFAULT.withEncoding(ISO_8859_1).withLenient(true))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "zh", "ja", "th", "ko", "mixed", "vocabulary", "distinct", "like"})
  void aStoredRecipeGivesTheSameBytes(String kind) throws Exception {
    assertSameBytes(kind, "--like manifests/like-sample.txt");
  }
}
