package dev.wordmill.job.options;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.SortOrder;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobOptionsTest {
  private static final JobSettings PLAIN = JobSettings.of(WordRules.of("regex"), List.of());
  private static final JobSettings ALL_SET =
      PLAIN
          .withWords(
              PLAIN
                  .words()
                  .withPattern(" ${user.name}\u0001;=")
                  .withLang("ja")
                  .withLowercase(true)
                  .withNormalization(Normalization.NFKC))
          .withInput(
              InputOptions.DEFAULT
                  .withEncoding(ISO_8859_1)
                  .withField("a.b")
                  .withBy("g")
                  .withSeparator("tab")
                  .withQuote(Quoting.NONE)
                  .withHeaderRow(2)
                  .withLenient(true))
          .withMinCount(2)
          .withSort(SortOrder.COUNT)
          .withCombiner(CombinerMode.HADOOP)
          .withShuffle(ShuffleMode.DIRECT)
          .withReducers(2)
          .withSplitSize(3);

  @Test
  void everyValueTravelsToATask() throws Exception {
    JobSettings job =
        ALL_SET.withWords(
            ALL_SET
                .words()
                .withStopwords(List.of("a;b", "<&>", "", "词 =+%"))
                .withUserWords(List.of("a\nb")));
    assertThat(JobOptions.decode(JobOptions.encode(job))).isEqualTo(job);
    assertThat(JobOptions.decode(JobOptions.encode(JobOptions.BLANK))).isEqualTo(JobOptions.BLANK);
    assertThat(JobOptions.encode(PLAIN)).isEqualTo("tokenizer=regex");
  }

  @Test
  void eachComponentOfTheSettingsIsAnOption() {
    int inputsAndTwoGroups = 3;
    assertThat(JobOption.values())
        .hasSize(
            JobSettings.class.getRecordComponents().length
                + InputOptions.class.getRecordComponents().length
                + WordRules.class.getRecordComponents().length
                - inputsAndTwoGroups);
  }

  @Test
  void everyOptionCrossesAsAnArgumentAndAsAProperty() throws IOException {
    Configuration conf = new Configuration(false);
    Set<String> names = new HashSet<>(Set.of("tokenizer", "stopwords", "user-dict", "by-file"));
    for (String argument : JobOptions.arguments(ALL_SET)) {
      String[] parts = argument.substring(2).split("=", 2);
      names.add(parts[0]);
      conf.set("wordmill." + parts[0], parts.length > 1 ? parts[1] : "TRUE");
    }
    assertThat(names)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(JobOption.values()).map(JobOption::key).toList());
    assertThat(JobOptions.fromProperties(PLAIN, conf)).isEqualTo(ALL_SET);
  }

  @Test
  void aPropertyTakesSeveralValuesBetweenCommas() throws IOException {
    Configuration conf = new Configuration(false);
    conf.set("wordmill.field", "title,Name\\, first");
    assertThat(JobOptions.fromProperties(PLAIN, conf).input().fields())
        .containsExactly("title", "Name, first");
  }

  @ParameterizedTest
  @CsvSource({
    "lowercase, yes, 'true, false'",
    "normalize, nfd, 'none, nfc, nfkc, clean'",
    "reducers, -1, a number",
    "lower, true, no property"
  })
  void aWrongPropertyIsRefusedWithTheChoices(String name, String value, String message) {
    Configuration conf = new Configuration(false);
    conf.set("wordmill." + name, value);
    assertThatThrownBy(() -> JobOptions.fromProperties(PLAIN, conf))
        .hasMessageContainingAll(name, message);
  }
}
