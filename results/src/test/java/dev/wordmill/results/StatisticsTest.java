package dev.wordmill.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.stats.Comparison;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.results.stats.Reproduction;
import dev.wordmill.results.stats.Warnings;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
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
                            .limit(n)
                            .toArray()))
            .limit(3000)
            .filter(median -> median.low() <= 1 && 1 <= median.high())
            .count();
    assertThat(held / 3000.0).isBetween(0.94, 0.99);
  }

  @Test
  void twoSamplesGiveNoInterval() {
    assertThat(Estimate.median(new double[] {1, 2})).hasToString("1.5");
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
                    second.variant(), 1, Trial.Status.OK, "", second.values(), Map.of(), "other")));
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
  void onlyANoisyRunGetsAWarning() {
    assertThat(Warnings.of(Runs.simulated(random, "d", 5, 0.01, 1, 2))).isEmpty();
    assertThat(Warnings.of(Runs.simulated(random, "d", 5, 0.5, 1, 2)))
        .anyMatch(warning -> warning.contains("outlier"));
  }
}
