package dev.wordmill.results.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Runs;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.results.stats.SteadyState;
import dev.wordmill.results.stats.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a report claims from supplied timings. */
class FindingsTest {
  private final Random random = new Random(1);
  private final List<Trial> trials = new ArrayList<>();

  /** Adds a row of five trials. The mode is written as reports write it. */
  private void row(
      String dataset, int mb, String mode, double seconds, double shuffled, double distinct) {
    Variant variant =
        new Variant(
            Variant.WORDMILL,
            dataset,
            mb * 1_000_000L,
            "icu",
            mode.split(" ")[0],
            mode.contains("direct") ? "direct" : "hadoop",
            mode.contains("cache"),
            0,
            1,
            Map.of());
    for (int round = 1; round <= 5; round++) {
      double wall = seconds * Math.exp(0.005 * random.nextGaussian());
      Map<String, Double> values =
          Map.of(
              "wallSeconds",
              wall,
              "mbPerSecond",
              mb / wall,
              "shuffleBytes",
              shuffled,
              "distinctWords",
              distinct);
      trials.add(
          new Trial(variant, round, Trial.Status.OK, "", values, Map.of(), Map.of(), dataset));
    }
  }

  private Results run() {
    return Runs.of("suite", trials);
  }

  @Test
  void aCombinerThatCombinesNothingIsNotCreditedHoweverFastItsRowIs() {
    row("distinct", 10, "none", 2, 100, 9);
    row("distinct", 10, "in-mapper", 1, 100, 9);
    assertThat(Report.page(run()).findings())
        .singleElement()
        .asString()
        .contains("combines nothing, so it gains nothing");
    assertThat(Report.page(run()).markdown()).doesNotContain("pays", "times as fast");
  }

  @Test
  void rowsWithAnotherShuffleAreNotCompared() {
    row("en", 10, "none", 8, 100, 9);
    row("en", 10, "in-mapper + cache + direct", 1, 10, 9);
    assertThat(Report.page(run()).findings())
        .singleElement()
        .asString()
        .startsWith("This run cannot say");
  }

  @Test
  void theCombinerTheCacheAndTheShuffleAreEachCreditedWithTheirOwnGain() {
    row("en", 10, "none", 24, 100, 9);
    row("en", 10, "in-mapper", 6, 10, 9);
    row("en", 10, "in-mapper + cache", 2, 10, 9);
    row("en", 10, "in-mapper + cache + direct", 1, 10, 9);
    List<String> findings = Report.page(run()).findings();
    assertThat(findings.get(0))
        .containsPattern("in-mapper combiner is (3.9|4)")
        .contains("leaves 10% of the shuffle");
    assertThat(findings.get(1))
        .containsPattern("once, a job is (2.9|3).*direct shuffle it is (1.9|2)");
  }

  @Test
  void aRowWithTheCacheStandsInOnlyUnderItsOwnName() {
    row("en", 10, "none", 4, 100, 9);
    row("en", 10, "in-mapper + cache", 1, 10, 9);
    assertThat(Report.page(run()).findings().get(0)).contains("together with the chunk cache");
  }

  @Test
  void aSweepSaysWhereACombinerStopsPaying() {
    double[] seconds = {1, 1.5, 3};
    for (int i = 0; i < seconds.length; i++) {
      row("v" + i, 10, "none", 2, 100, Math.pow(10, i + 1));
      row("v" + i, 10, "hadoop", seconds[i], 30 * (i + 1), Math.pow(10, i + 1));
    }
    assertThat(Report.page(run()).findings())
        .hasSizeLessThanOrEqualTo(4)
        .anyMatch(
            line ->
                line.endsWith("pays up to 100 distinct words and is slower than none at 1,000."));
  }

  @Test
  void twoSizesGiveASteadyRateAndAFixedCost() {
    row("en", 10, "none", 1.1, 1, 1);
    row("en", 1000, "none", 11, 1, 1);
    List<Row> rows = run().rows();
    SteadyState steady = SteadyState.of(rows.get(0), rows);
    assertThat(100.0).isBetween(steady.mbPerSecond().low(), steady.mbPerSecond().high());
    assertThat(steady.fixedSeconds()).isBetween(0.98, 1.02);
    assertThat(rows)
        .extracting(row -> SteadyState.isMostlyStartUp(row, rows))
        .containsExactly(true, false);
    assertThat(Warnings.of(run())).singleElement().asString().contains("Start-up", "1 of 2 rows");
  }

  @Test
  void sizesThatTakeTheSameTimeGiveNoSteadyRate() {
    row("en", 1, "none", 1, 1, 1);
    row("en", 2, "none", 1, 1, 1);
    assertThat(SteadyState.of(run().rows().get(0), run().rows()).mbPerSecond().value()).isNaN();
  }

  @ParameterizedTest
  @CsvSource({
    "cpuSeconds, 1.8, The job waited",
    "otherCores, 0.9, The machine was busy",
    "stolenSeconds, 2, The host took time"
  })
  void aDisturbedTrialIsNamed(String metric, double value, String warning) {
    row("en", 1, "none", 6.2, 1, 1);
    assertThat(Warnings.of(run())).isEmpty();
    Trial first = trials.get(0);
    trials.set(
        0,
        new Trial(
            first.variant(),
            1,
            first.status(),
            "",
            Map.of("wallSeconds", 6.2, metric, value),
            Map.of(),
            Map.of(),
            "en"));
    assertThat(Warnings.of(run()))
        .singleElement()
        .asString()
        .startsWith(warning)
        .contains("1 of 5 trials", "en 1 MB: icu, none");
    assertThat(Report.page(run()).markdown()).contains("- The machine was disturbed");
    assertThat(ComparisonPage.of(Comparison.of(run(), run(), 10)).markdown())
        .contains("- Candidate: " + warning);
    assertThat(SeriesPage.of(List.of(run(), run())).markdown())
        .containsPattern("- Run 2: .*" + warning);
  }

  @Test
  void aSeriesMarksOnlyTheRunAtWhichARowChanged() {
    Page page =
        SeriesPage.of(
            Stream.of(1.0, 1.0, 2.0, 2.0)
                .map(time -> Runs.simulated(random, "d", 5, 0.005, 1, time))
                .toList());
    assertThat(page.findings())
        .singleElement()
        .asString()
        .contains("At run 3", "in-mapper became slower");
    assertThat(page.markdown()).containsOnlyOnce("slower |");
  }

  @Test
  void aCommentLeadsWithTheVerdictAndTheRowsThatChanged() {
    Comparison comparison =
        Comparison.of(
            Runs.simulated(random, "<b>", 5, 0.005, 1, 1),
            Runs.simulated(random, "<b>", 5, 0.005, 1, 2),
            10);
    assertThat(ComparisonPage.of(comparison).markdown())
        .contains("\n- Failed.\n- &lt;b> 1 MB: t0, in-mapper is slower");
  }
}
