package dev.wordmill.job.internal;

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
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    JobSettings settings =
        JobSettings.of(
                WordRules.of("regex")
                    .withPattern(",")
                    .withStopwords(List.of("a"))
                    .withNormalization(Normalization.NFC),
                List.of())
            .withInput(
                InputOptions.DEFAULT
                    .withEncoding(Charset.forName("Shift_JIS"))
                    .withField("t")
                    .withBy("g"))
            .withSplitSize(5);
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(sent)) {
      out.writeObject(JobOptions.values(settings));
    }
    Object received =
        new ObjectInputStream(new ByteArrayInputStream(sent.toByteArray())).readObject();
    assertThat(JobOptions.of((Map<?, ?>) received)).isEqualTo(settings);
  }

  @Test
  void settingsCrossAsJsonWhateverTheyHold() throws IOException {
    JobSettings job =
        ALL_SET
            .withInputs(List.of("a,b ${x}"))
            .withWords(ALL_SET.words().withStopwords(List.of("a;b", "<&>")));
    assertThat(SettingsJson.read(SettingsJson.write(job))).isEqualTo(job);
    assertThat(SettingsJson.write(PLAIN)).isEqualTo("{\"words\":{\"tokenizer\":\"regex\"}}");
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
    assertThat(names).isEqualTo(JobOptions.names());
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
