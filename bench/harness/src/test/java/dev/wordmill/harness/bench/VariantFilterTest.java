package dev.wordmill.harness.bench;

import static dev.wordmill.harness.Setups.local;
import static dev.wordmill.harness.Setups.yarn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.wordmill.harness.process.Setup;
import dev.wordmill.results.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantFilterTest {
  private static final String MODES =
      "{datasets: en, combiners: [none, in-mapper], shuffles: [hadoop, direct]}";

  private final List<String> notes = new ArrayList<>();

  private List<Variant> runnable(Setup setup, boolean twoBuilds, String entry) throws IOException {
    return new VariantFilter(setup, Target.of(setup.cluster()), twoBuilds)
        .runnable(Suite.parse("s", "jobs: [" + entry + "]"), null, notes::add);
  }

  @Test
  void twoBuildsAreTimedInEveryMode() throws IOException {
    assertThat(runnable(local(), true, MODES)).hasSize(4);
    assertThat(runnable(yarn(), true, MODES)).hasSize(4);
  }

  @Test
  void baselinesThatAreLeftOutForOneReasonShareANote() throws IOException {
    String entry = "{datasets: [en, ja], programs: [wordmill, textbook, duckdb]}";

    assertThat(runnable(local(), true, entry)).hasSize(2).allMatch(Variant::byWordmill);
    assertThat(runnable(yarn(), false, entry)).hasSize(2);
    assertThat(notes)
        .containsExactly(
            "leaving out duckdb, textbook: only Wordmill's builds are compared",
            "leaving out duckdb, textbook: baselines run only on this machine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{}|names no datasets",
        "{datasets: en, programs: textbook}|nothing in the suite can run",
        "{datasets: en, tokenizers: [icu, absent]}|there is no tokenizer 'absent'"
      })
  void aSuiteThatCannotRunIsRefused(String entry, String message) {
    assertThatThrownBy(() -> runnable(yarn(), false, entry)).hasMessageContaining(message);
  }
}
