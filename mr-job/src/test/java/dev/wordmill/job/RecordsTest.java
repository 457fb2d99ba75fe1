package dev.wordmill.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.input.InputOptions;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokenizers that take each value whole, and how a tokenizer's failure is traced. */
class RecordsTest {
  private static final String BPE = "bpe:cl100k";

  @TempDir Path folder;

  private static Map<String, Long> tokens(String prefix, String... records) {
    WordCutter cutter = Tokenizers.load().cutter(WordRules.of(BPE));
    return Jobs.tally(
        Stream.of(records)
            .flatMap(text -> cutter.words(text).stream())
            .map(prefix::concat)
            .toList());
  }

  private JobSettings job(String tokenizer, String name, String text) throws IOException {
    return Jobs.settings(tokenizer, Files.writeString(folder.resolve(name), text));
  }

  @ParameterizedTest
  @EnumSource
  void eachValueIsEncodedAloneWithItsLineBreaks(CombinerMode mode) throws Exception {
    String large = "A line.\n\n".repeat(150_000);
    ObjectMapper json = new ObjectMapper();
    String records =
        json.writeValueAsString(Map.of("t", List.of("One.\r\n", "", "\n two  words "), "g", "a"))
            + "\n{\"t\": [\"lost\", }\n"
            + json.writeValueAsString(Map.of("t", large, "g", "b"));
    InputOptions input = InputOptions.DEFAULT.withField("t").withLenient(true);
    JobSettings job = job(BPE, "a.jsonl", records).withCombiner(mode);
    assertThat(Jobs.count(job.withInput(input)))
        .isEqualTo(tokens("", "One.\r\n", "\n two  words ", large));
    Map<String, Long> grouped = new HashMap<>(tokens("a\t", "One.\r\n", "\n two  words "));
    grouped.putAll(tokens("b\t", large));
    assertThat(Jobs.count(job.withInput(input.withBy("g")))).isEqualTo(grouped);
  }

  @Test
  void aCellKeepsItsLineBreaks() throws Exception {
    assertThat(
            Jobs.count(
                job(BPE, "a.csv", "t\r\n\"a.\r\n\r\nb\"\r\nc\r\n")
                    .withInput(InputOptions.DEFAULT.withField("t"))))
        .isEqualTo(tokens("", "a.\r\n\r\nb", "c"));
  }

  @Test
  void aLineOfPlainTextHasNoLineEndHoweverLongOrSplit() throws Exception {
    String line = "some\u00a0  words,\t 世界 ".repeat(120_000);
    JobSettings job = job(BPE, "a.txt", "\ufeffFirst. \r\n\r\n" + line + "\n last");
    assertThat(Jobs.count(job.withSplitSize(500_000)))
        .isEqualTo(tokens("", "First. ", line, " last"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.txt", "a.csv"})
  void aFailureNamesItsLine(String name) throws Exception {
    Path chain =
        Files.writeString(
            folder.resolve("c.yaml"), "{tokenizer: whitespace, filters: [delimitedTermFrequency]}");
    JobSettings job =
        job(
                "lucene:" + chain,
                name,
                "t\r\n"
                    + "good words\r\n".repeat(30_000)
                    + "one bad|word\r\n"
                    + "good\r\n".repeat(9))
            .withSplitSize(100_000)
            .withInput(
                name.endsWith(".csv")
                    ? InputOptions.DEFAULT.withField("t").withSeparator(",")
                    : InputOptions.DEFAULT);
    assertThatThrownBy(() -> Jobs.count(job))
        .hasMessageContaining(name + ", line 30002 ('one bad|word'): lucene:");
  }
}
