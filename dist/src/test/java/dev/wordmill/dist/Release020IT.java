package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Release020IT extends PinnedRelease {
  Release020IT() {
    super("0.2.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jobs", "options"})
  void resultsOpenReportAndCompare(String run) throws Exception {
    assertResultsOpenReportAndCompare(run);
  }

  @Test
  void resultsReproduce() throws Exception {
    assertReproduces("jobs");
  }

  /** Both rows have {@code clean} text with spellings that 0.2.0 counted wrongly. */
  @Test
  void reproduceSaysThatATokenizerChanged() throws Exception {
    Shell.Outcome again =
        shell.run(
            "wordmill reproduce options --input options/text.txt --stopwords options/stopwords.txt -o again");
    assertThat(again.status()).as(again.err()).isEqualTo(1);
    assertThat(again.out().replaceAll("\\s+", " "))
        .containsPattern(
            "auto,[^:]* other counts in the two runs; this tokenizer changed, from version 2 to")
        .containsPattern(
            "icu,[^:]* other counts in the two runs; this tokenizer changed, from version 2 to");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mixed", "like"})
  void aStoredRecipeGivesTheSameBytes(String kind) throws Exception {
    assertSameBytes(kind, "--like manifests/like-sample.csv --field text");
  }

  @Test
  void aModelCutsAsItWasTaught() {
    WordRules rules = WordRules.of("pointwise:" + folder.resolve("thai.model"));
    assertThat(Tokenizers.load().cutter(rules).words("ฉันชอบกาแฟเย็นมาก"))
        .containsExactly("ฉัน", "ชอบ", "กาแฟเย็น", "มาก");
  }

  @Test
  void aHistoryGivesAPlan() throws Exception {
    JsonNode plan =
        shell.run("wordmill plan --history job.jhist --size 1TB --nodes 10 --json").json();
    assertThat(plan.get("wallSeconds").asDouble()).isPositive();
    assertThat(plan.at("/histories/0/jobId").asText()).isEqualTo("job_1799166275963_0001");
  }

  @Override
  void assertOtherPlugins(Tokenizers registry) throws IOException {
    Path table = shell.write("lemmas.tsv", "mice\tmouse\n");
    assertThat(registry.cutter(WordRules.of("lemmas:" + table)).words("mice ran"))
        .containsExactly("mouse", "ran");
  }
}
