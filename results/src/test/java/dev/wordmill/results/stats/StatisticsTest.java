package dev.wordmill.results.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.results.Documents;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Runs;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {3, 5, 6, 10, 30})
  void intervalsHoldTheTrueMedianAsOftenAsTheyClaim(int n) {
    long held =
        Stream.generate(
                () ->
                    Estimate.median(
                        DoubleStream.generate(() -> Math.exp(0.1 * random.nextGaussian()))
                            .limit(n)))
            .limit(3000)
            .filter(median -> median.low() <= 1 && 1 <= median.high())
            .count();
    assertThat(held / 3000.0).isBetween(0.94, 0.99);
  }

  /** Both runs have the same true times, so every interval should hold 1. */
  @ParameterizedTest
  @CsvSource({
    "3, 20, 0, 1",
    "3, 20, 2, 3",
    "3, 20, 2, 10",
    "3, 20, 6, 3",
    "3, 4, 1, 3",
    "5, 10, 1, 5"
  })
  void comparesIntervalsHoldTogetherThoughSomeRowsAreNoisier(
      int trials, int rows, int noisy, double factor) {
    int runs = 1500;
    int held = 0;
    for (int i = 0; i < runs; i++) {
      List<double[]> times =
          IntStream.range(0, 2 * rows)
              .mapToObj(
                  row ->
                      DoubleStream.generate(
                              () ->
                                  Math.exp(
                                      0.02
                                          * (row < 2 * noisy ? factor : 1)
                                          * random.nextGaussian()))
                          .limit(trials)
                          .toArray())
              .toList();
      TimeRatios ratios = new TimeRatios(times, rows);
      held +=
          IntStream.range(0, rows)
                  .mapToObj(row -> ratios.of(times.get(2 * row), times.get(2 * row + 1)))
                  .allMatch(ratio -> ratio.low() <= 1 && 1 <= ratio.high())
              ? 1
              : 0;
    }
    assertThat((double) held / runs).isGreaterThan(0.95);
  }

  @Test
  void twoSamplesGiveNoInterval() {
    assertThat(Estimate.median(DoubleStream.of(1, 2))).hasToString("1.5");
  }

  @ParameterizedTest
  @CsvSource({"1.0, 95, 100", "1.3, 0, 10"})
  void compareSeldomCriesWolfAndCatchesOneSlowRow(double slowdown, long least, long most) {
    double[] before = DoubleStream.iterate(1, time -> time + 1).limit(15).toArray();
    double[] after = before.clone();
    after[3] *= slowdown;
    assertThat(
            Stream.generate(
                    () ->
                        Comparison.of(
                            Runs.simulated(random, "d", 3, 0.04, before),
                            Runs.simulated(random, "d", 3, 0.04, after),
                            10))
                .limit(100)
                .filter(Comparison::passed)
                .count())
        .isBetween(least, most);
  }

  @Test
  void otherCountsFailARunAndAComparison() {
    Results run = Runs.simulated(random, "d", 1, 0, 1, 1);
    Trial second = run.trials().get(1);
    Results wrong =
        run.with(
            List.of(
                run.trials().get(0),
                new Trial(
                    second.variant(),
                    1,
                    Trial.Status.OK,
                    "",
                    second.values(),
                    Map.of(),
                    Map.of(),
                    "other")));
    assertThat(wrong.problems()).singleElement().asString().contains("other counts");
    assertThat(Comparison.of(run, wrong, 10).passed()).isFalse();
  }

  @Test
  void aSlowerMachineReproducesTheRatiosButAnotherRankingDoesNot() {
    Results original = Runs.simulated(random, "d", 5, 0.02, 1, 2);
    assertThat(Reproduction.of(original, Runs.simulated(random, "d", 5, 0.02, 3, 6)))
        .noneMatch(Reproduction::parts);
    assertThat(Reproduction.of(original, Runs.simulated(random, "d", 5, 0.02, 3, 3)))
        .anyMatch(Reproduction::parts);
  }

  @Test
  void aComparisonSaysWhenItsIntervalsCouldHideASlowdown() {
    Results quiet = Runs.simulated(random, "d", 5, 0.005, 1, 2);
    Results noisy = Runs.simulated(random, "d", 3, 0.3, 1, 2);
    assertThat(Comparison.of(quiet, quiet, 10).rows())
        .allMatch(row -> row.verdict() == Comparison.Verdict.SAME);
    Comparison vague = Comparison.of(noisy, noisy, 10);
    assertThat(vague.rows()).allMatch(row -> row.verdict() == Comparison.Verdict.INCONCLUSIVE);
    assertThat(vague.passed()).isTrue();
    assertThat(vague.conclusion()).startsWith("Inconclusive").contains("2 of 2 rows");
  }

  @Test
  void pairingCancelsTheNoiseThatTwoBuildsShare() {
    Results before = Runs.simulated(new Random(1), "d", 5, 0.3, 1);
    Results after = Runs.simulated(new Random(1), "d", 5, 0.3, 1.15);
    assertThat(Comparison.of(before.paired("a", 5), after.paired("a", 5), 10).rows())
        .extracting(Comparison.Change::verdict)
        .containsExactly(Comparison.Verdict.SLOWER);
    assertThat(Comparison.of(before.paired("a", 5), after.paired("b", 5), 10).rows())
        .extracting(Comparison.Change::verdict)
        .containsExactly(Comparison.Verdict.INCONCLUSIVE);
  }

  @Test
  void jmhGetsTheWarningsOfJobs() {
    Map<String, Double> busy = Map.of("wallSeconds", 9.0, "cpuSeconds", 9.0, "otherCores", 1.0);
    Results run =
        Runs.of("d", List.of())
            .withMicro(
                List.of(
                    new MicroResult(
                        "tokenizer", "icu", "en", List.of(100.0, 101.0, 50.0), 0, busy)));
    assertThat(Warnings.of(run))
        .hasSize(2)
        .allMatch(warning -> warning.contains("tokenizer icu on en"))
        .anyMatch(warning -> warning.contains("busy"))
        .anyMatch(warning -> warning.contains("outlier"));
  }

  @Test
  void onlyANoisyRunGetsAWarning() {
    assertThat(Warnings.of(Runs.simulated(random, "d", 5, 0.01, 1, 2))).isEmpty();
    assertThat(Warnings.of(Runs.simulated(random, "d", 5, 0.5, 1, 2)))
        .anyMatch(warning -> warning.contains("outlier"));
  }

  @ParameterizedTest
  @CsvSource({"1, 1.0, INCONCLUSIVE", "2, 1.3, INCONCLUSIVE", "1, 2, SLOWER", "2, 10, SLOWER"})
  void fewTrialsFailOnlyOnAGrossSlowdown(int trials, double slowdown, Comparison.Verdict verdict) {
    Comparison comparison =
        Comparison.of(
            Runs.simulated(random, "d", trials, 0, 1),
            Runs.simulated(random, "d", trials, 0, slowdown),
            10);
    assertThat(comparison.rows()).extracting(Comparison.Change::verdict).containsExactly(verdict);
    assertThat(comparison.passed()).isEqualTo(verdict == Comparison.Verdict.INCONCLUSIVE);
    assertThat(comparison.conclusion())
        .contains(comparison.passed() ? "1 of 1 rows could not be judged" : "Failed.");
  }

  @Test
  void onlyACompleteCandidateWithEveryRowPassesOutright() {
    Results run = Runs.simulated(random, "d", 4, 0.01, 1, 2);
    assertThat(Comparison.of(run, run, 10).conclusion()).isEqualTo("Passed.");
    assertThat(Comparison.of(run, Runs.simulated(random, "d", 4, 0.01, 1), 10).conclusion())
        .contains("1 of 2 rows could not be judged");
    Comparison interrupted = Comparison.of(run, run.with(run.trials().subList(0, 7)), 10);
    assertThat(interrupted.passed()).isFalse();
    assertThat(interrupted.problems()).singleElement().asString().contains("7 of its 8 trials");
  }

  @Test
  void inputsWhoseSizesRoundAlikeAreNotCompared() {
    Results run = Runs.simulated(random, "d", 1, 0, 1);
    Trial trial = run.trials().get(0);
    Variant larger =
        new Variant(
            Variant.WORDMILL, "d", 1_000_001, "t0", "none", "hadoop", false, 0, 1, Map.of());
    assertThat(larger).hasToString(trial.variant().toString());
    Results other =
        run.with(
            List.of(
                new Trial(
                    larger, 1, Trial.Status.OK, "", trial.values(), Map.of(), Map.of(), "other")));
    assertThatThrownBy(() -> Comparison.of(run, other, 10))
        .hasMessageContaining("no row in common");
  }

  @Test
  void aComparisonListsOtherOptionsAndFiles() {
    Results run = Runs.simulated(random, "d", 1, 0, 1);
    Results other =
        new Results(
            Results.FORMAT_VERSION,
            run.suite(),
            Documents.toTree(Map.of("input", Map.of("lenient", true))),
            run.sameWords(),
            Map.of("--plugin", List.of("ab")),
            run.environment(),
            List.of(),
            1,
            0,
            run.trials(),
            List.of(),
            List.of(),
            List.of(),
            "");
    assertThat(Comparison.of(run, other, 10).environment())
        .containsExactly("options: [] → [lenient=true]", "files: {} → {--plugin=[ab]}");
  }
}
