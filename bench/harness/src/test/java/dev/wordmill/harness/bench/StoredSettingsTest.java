package dev.wordmill.harness.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.SortOrder;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredSettingsTest {
  private static final JobSettings PLAIN = JobSettings.of(WordRules.of("regex"), List.of());

  @Test
  void defaultsAreLeftOut() {
    assertThat(StoredSettings.toTree(PLAIN)).hasToString("{\"words\":{\"tokenizer\":\"regex\"}}");
  }

  @Test
  void settingsAreReadBackWhateverTheyHold() throws IOException {
    JobSettings job =
        PLAIN
            .withInputs(List.of("a,b ${x}"))
            .withWords(
                PLAIN
                    .words()
                    .withPattern(" ${user.name}\u0001;=")
                    .withLang("ja")
                    .withLowercase(true)
                    .withNormalization(Normalization.NFKC)
                    .withStopwords(List.of("a;b", "<&>")))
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
    assertThat(StoredSettings.read(StoredSettings.toTree(job).toString())).isEqualTo(job);
  }
}
