package dev.wordmill.results.report;

import static java.util.Objects.requireNonNull;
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
class AnswerTest {
  private final Random random = new Random(1);
  private final List<Trial> trials = new ArrayList<>();

  /** Adds a Wordmill row. The mode is written as reports write it. */
  private void row(String dataset, int mb, String mode, double seconds, double repeats) {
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
    add(variant, seconds, repeats, dataset);
  }

  /** Adds five trials, in which the combiner leaves one record of every {@code repeats}. */
  private void add(Variant variant, double seconds, double repeats, String digest) {
    for (int round = 1; round <= 5; round++) {
      double wall = seconds * Math.exp(0.002 * random.nextGaussian());
      Map<String, Double> values =
          Map.of(
              "wallSeconds",
              wall,
              "mbPerSecond",
              variant.bytes() / 1e6 / wall,
              "shuffleBytes",
              1e6 / repeats);
      Map<String, Long> counters =
          Map.of("TOKENS", 60_000L, "REDUCE_INPUT_RECORDS", Math.round(60_000 / repeats));
      trials.add(
          new Trial(variant, round, Trial.Status.OK, "", values, counters, Map.of(), digest));
    }
  }

  private void baseline(String dataset, int mb, double seconds) {
    add(
        new Variant("duckdb", dataset, mb * 1_000_000L, "icu", "own", "own", false, 0, 1, Map.of()),
        seconds,
        1,
        dataset);
  }

  private Results run() {
    return Runs.of("suite", trials);
  }

  private Page page() {
    return Report.page(run(), Map.of());
  }

  @Test
  void aCombinerThatCombinesNothingIsNotCreditedHoweverFastItsRowIs() {
    row("distinct", 10, "none", 2, 1);
    row("distinct", 10, "in-mapper", 1, 1);
    assertThat(page().findings())
        .anyMatch(line -> line.endsWith("has nothing to combine."))
        .noneMatch(line -> line.contains("times as fast"));
  }

  @Test
  void rowsThatAlsoDifferInShuffleOrCacheSayNothingOfTheCombiner() {
    row("en", 10, "none", 8, 1);
    row("en", 10, "in-mapper + cache", 2, 10);
    row("en", 10, "in-mapper + direct", 1, 10);
    assertThat(page().findings().get(0)).startsWith("This run cannot say what summing");
  }

  @Test
  void theCombinerTheCacheAndTheShuffleAreEachCreditedWithTheirOwnGain() {
    row("en", 10, "none", 24, 1);
    row("en", 10, "in-mapper", 6, 10);
    row("en", 10, "in-mapper + cache", 2, 10);
    row("en", 10, "in-mapper + cache + direct", 1, 10);
    assertThat(page().findings().get(0)).endsWith("in the mapper makes the job 4 times as fast.");
    assertThat(page().findings().get(1)).startsWith("This run cannot tell when a combiner");
    assertThat(page().markdown())
        .containsPattern("add cache . (2.9|3)")
        .containsPattern("add direct . (1.9|2)");
  }

  /** Inputs on which Hadoop's combiner loses at 1 and 2 repeats, and wins at 5 and 100. */
  private void sweep() {
    Map.of(1, 2.5, 2, 2.2, 5, 1.5, 100, 1.0)
        .forEach(
            (repeats, seconds) -> {
              int mb = 10 + repeats;
              row("v", mb, "none", 2, 1);
              row("v", mb, "hadoop", seconds, repeats);
              row("v", mb, "in-mapper", seconds / 2, repeats);
            });
  }

  @Test
  void whenACombinerPaysIsAnsweredOnceInRepeats() {
    sweep();
    assertThat(page().findings())
        .filteredOn(line -> line.contains(" pay"))
        .containsExactly(
            "Hadoop's combiner starts to pay between 2 and 5 repeats of a word within a map task, and summing in the mapper between 1 and 2.");
  }

  @Test
  void aNoisyRowDoesNotMoveThatAnswer() {
    sweep();
    row("noisy", 10, "none", 2, 1);
    row("noisy", 10, "hadoop", 1, 50);
    row("noisy", 10, "hadoop", 5, 50);
    assertThat(page().findings()).anyMatch(line -> line.contains("to pay between 2 and 5 repeats"));
  }

  @Test
  void lossesKeepTheirPlaceAmongFiveSentences() {
    sweep();
    baseline("v", 11, 1);
    baseline("v", 110, 1);
    add(Variant.ofOwnProgram("mine", "v", 110_000_000), 5, 1, "v");
    assertThat(page().findings())
        .hasSize(5)
        .contains(
            "On v 11 MB with icu, Hadoop's combiner makes the job slower, at 0.8 times as fast.",
            "Wordmill at its fastest is 0.8 times as fast as duckdb on v 11 MB, but 2 times as fast on v 110 MB.");
  }

  @ParameterizedTest
  @CsvSource({
    "en, icu, as mine on",
    "other, none, whose counts differ",
    "'', unchecked, is unchecked"
  })
  void anOwnProgramHasItsRatioAndSaysWhoseCountsItGives(
      String digest, String equal, String caveat) {
    row("en", 10, "in-mapper", 1, 10);
    add(Variant.ofOwnProgram("mine", "en", 10_000_000), 4, 1, digest);
    assertThat(page().findings()).singleElement().asString().contains("4 times as fast", caveat);
    List<String> line = RunTables.summary(run()).rows().get(1);
    assertThat(line).startsWith("en 10 MB: mine").endsWith(equal);
    assertThat(line.get(1)).startsWith("0.25");
  }

  @Test
  void steadyRatesShareATableOnlyIfTheyShareTheirSizes() {
    row("en", 10, "none", 2, 1);
    row("en", 100, "none", 11, 1);
    row("en", 100, "in-mapper", 2, 1);
    row("en", 1000, "in-mapper", 11, 1);
    assertThat(SpeedSections.steadyRates(new RunView(run())))
        .extracting(section -> section.title() + " " + requireNonNull(section.grid()).rows().size())
        .containsExactlyInAnyOrder(
            "Steady rates from en 10 MB to 100 MB 1", "Steady rates from en 100 MB to 1,000 MB 1");
  }

  @Test
  void twoSizesGiveASteadyRateAndAFixedCost() {
    row("en", 10, "none", 1.1, 1);
    row("en", 1000, "none", 11, 1);
    List<Row> rows = run().rows();
    SteadyState steady = SteadyState.between(rows.get(0), rows.get(1));
    assertThat(100.0).isBetween(steady.mbPerSecond().low(), steady.mbPerSecond().high());
    assertThat(steady.fixedSeconds()).isBetween(0.98, 1.02);
    assertThat(rows)
        .extracting(row -> SteadyState.isMostlyStartUp(row, rows))
        .containsExactly(true, false);
    assertThat(Warnings.of(run())).singleElement().asString().contains("Start-up", "1 of 2 rows");
  }

  @Test
  void sizesThatTakeTheSameTimeGiveNoSteadyRate() {
    row("en", 1, "none", 1, 1);
    row("en", 2, "none", 1, 1);
    assertThat(SteadyState.between(run().rows().get(0), run().rows().get(1)).mbPerSecond().value())
        .isNaN();
  }

  @ParameterizedTest
  @CsvSource({
    "cpuSeconds, 1.8, The job waited",
    "otherCores, 0.9, The machine was busy",
    "stolenSeconds, 2, The host took time"
  })
  void aDisturbedTrialIsNamed(String metric, double value, String warning) {
    row("en", 1, "none", 6.2, 1);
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
    assertThat(page().markdown()).containsSubsequence("> **Warning:** " + warning, "\n- On en");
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
