package dev.wordmill.harness.bench;

import static dev.wordmill.harness.Setups.local;
import static dev.wordmill.harness.Setups.withTokenizers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.job.options.JobOptions;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MicroBenchTest {
  @Test
  void byDefaultEachTokenizerThatNeedsNoArgumentIsTimedOnEachLanguage() throws IOException {
    MicroBench all = MicroBench.of(local(), false, null, 0);

    assertThat(all.tokenizers()).contains("auto", "kuromoji").doesNotContain("bpe", "lucene");
    assertThat(all.languages()).isEqualTo(Recipe.LANGUAGES);
    assertThat(all.trials()).isEqualTo(3);
  }

  @Test
  void aUsersTextTakesThePlaceOfTheLanguagesButNotOfTheTable() throws IOException {
    MicroBench own = MicroBench.of(withTokenizers(local(), "ICU", "icu"), true, null, 5);

    assertThat(own).isEqualTo(new MicroBench("micro", List.of("icu"), List.of(), 5));
    assertThat(own.plannedTrials()).isEqualTo(5 * (1 + 2));
  }

  @Test
  void generatedTextHasNoOtherLanguagesAndNoFields() throws IOException {
    Setup field = local().with(JobOptions.BLANK.withInput(InputOptions.DEFAULT.withField("text")));

    assertThatThrownBy(() -> MicroBench.of(local(), false, "fr", 0))
        .hasMessageStartingWith("without --input, --lang is one of en");
    assertThatThrownBy(() -> MicroBench.of(field, false, null, 0))
        .hasMessageEndingWith("need --input");
  }
}
