package dev.wordmill.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Manifest;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.datasets.sample.Vocabulary;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.text.Script;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  private static final Configuration CONF = new Configuration();

  @TempDir Path folder;

  private static Sample sample(Recipe recipe, int bytes) {
    return new Sample(List.of(new Generator(recipe).segment(0, bytes)), 0, List.of());
  }

  private static Vocabulary words(Sample sample, String tokenizer) {
    return Vocabulary.of(sample, Tokenizers.load().cutter(WordRules.of(tokenizer)));
  }

  /** Published runs depend on these. If one changes, so must the generator's version. */
  @ParameterizedTest
  @CsvSource({
    "en, 6ed14db5d386",
    "zh, 652a37c4b8f8",
    "ja, a0ca15b3d0c6",
    "th, 297211b18f9a",
    "ko, 55890f39ebb9",
    "mixed, 977822c596ad"
  })
  void aRecipeAlwaysGivesTheSameValidFilesOfTheExactSize(String lang, String digest)
      throws IOException {
    Manifest manifest =
        new Generator(new Recipe(lang, null, null, 0, 100_003, 7, 2))
            .write(folder.toString(), CONF, done -> {});
    InputFiles files = InputFiles.list(List.of(folder.toString()), CONF);
    assertThat(files.bytes()).isEqualTo(100_003);
    assertThat(Fingerprint.of(files, CONF).sha256()).isEqualTo(manifest.sha256());
    assertThat(Files.readString(folder.resolve("text-000000.txt")).substring(0, 99))
        .isNotEqualTo(Files.readString(folder.resolve("text-000001.txt")).substring(0, 99));
    assertThat(manifest.sha256()).startsWith(digest);
  }

  @Test
  void aFolderWithDataIsLeftAlone() throws IOException {
    Files.writeString(folder.resolve("mine"), "data");
    assertThatThrownBy(
            () -> new Generator(Recipe.of("en", 10, 1)).write(folder.toString(), CONF, done -> {}))
        .hasMessageContaining("exists already");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "500, 0", "50, 1"})
  void aShapeHasItsVocabulary(long size, double skew) {
    assertThat(
            words(sample(new Recipe(null, null, size, skew, 1, 1, 1), 300_000), "whitespace")
                .distinctWords())
        .isEqualTo(size);
  }

  @Test
  void allDistinctWordsStayDistinctAcrossSegments() {
    Generator generator = new Generator(new Recipe(null, null, Recipe.ALL_DISTINCT, 0, 1, 1, 1));
    Vocabulary words =
        words(
            new Sample(
                List.of(generator.segment(0, 5001), generator.segment(5001, 9000)), 0, List.of()),
            "whitespace");
    assertThat(words.distinctWords()).isEqualTo(words.tokens());
    assertThat(words.distinctAt(1.4e7)).isCloseTo(1000.0 * words.tokens(), withinPercentage(5));
  }

  @Test
  void aTenthPredictsTheVocabularyOfTheWholeAndScalesUpToIt() {
    Sample whole = sample(Recipe.of("en", 1, 1), 5_000_000);
    double distinct = words(whole, "icu").distinctWords();
    Sample tenth = whole.head(500_000);
    assertThat(words(tenth, "icu").distinctAt(5e6)).isCloseTo(distinct, withinPercentage(15));
    byte[] like =
        new Generator(
                new Recipe(
                    null, Recipe.Like.of("", InputOptions.DEFAULT), null, 0, 5_000_000, 1, 1),
                tenth)
            .segment(0, 5_000_000);
    assertThat((double) words(new Sample(List.of(like), 0, List.of()), "icu").distinctWords())
        .isCloseTo(distinct, withinPercentage(15));
  }

  @Test
  void aSampleComesFromAllOverALargeFile() throws IOException {
    Files.writeString(
        folder.resolve("a"), "latin text\n".repeat(300_000) + "русский текст\n".repeat(130_000));
    Sample sample =
        Sample.take(
            InputFiles.list(List.of(folder.toString()), CONF), InputOptions.DEFAULT, 100_000, CONF);
    assertThat(sample.bytes()).isBetween(95_000L, 110_000L);
    assertThat(sample.scripts().share(Script.CYRILLIC)).isBetween(0.45, 0.6);
  }

  @Test
  void aFailureLeavesNoFiles() {
    Generator generator = new Generator(new Recipe("en", null, null, 0, 1000, 1, 2));
    DoubleConsumer failInSecondFile =
        done -> {
          if (done > 0) {
            throw new IllegalStateException("stop");
          }
        };
    assertThatThrownBy(() -> generator.write(folder.toString(), CONF, failInSecondFile))
        .hasMessage("stop");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aManifestHoldsEveryOptionThatItsSampleWasReadWith() {
    InputOptions options =
        InputOptions.DEFAULT
            .withFields(List.of("a,b", "c"))
            .withSeparator(";")
            .withQuote(Quoting.NONE)
            .withHeaderRow(3);
    assertThat(Recipe.Like.of("", options))
        .isEqualTo(new Recipe.Like("", "UTF-8", "a\\,b,c", false, ";", "none", 3, null, false));
    assertThat(Recipe.Like.class.getRecordComponents())
        .as("the digest, and one for each option")
        .hasSize(1 + InputOptions.class.getRecordComponents().length);
  }

  @Test
  void aSampleOfFormat1HasTheDefaultTableOptions() throws IOException {
    String stored =
        "{\"sha256\": \"\", \"encoding\": \"UTF-8\", \"field\": null, \"lenient\": false}";
    assertThat(new ObjectMapper().readValue(stored, Recipe.Like.class))
        .isEqualTo(Recipe.Like.of("", InputOptions.DEFAULT));
  }
}
