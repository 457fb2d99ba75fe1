package dev.wordmill.planner.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.MapVolume;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole calibrations, on the timings of a machine that is made up. */
class CalibrationTest {
  private static final int CORES = 4;
  private static final TextEstimate TEXT =
      TextEstimate.of(sample("en", "en"), true, new DecodingCost(1, 0, 0), 0, cutter());

  private static WordCutter cutter() {
    return Tokenizers.load().cutter(WordRules.of("whitespace"));
  }

  /** A quarter of one language, and then another. */
  private static Sample sample(String first, String then) {
    return new Sample(
        List.of(
            new Generator(Recipe.of(first, 1, 1)).segment(0, 200_000),
            new Generator(Recipe.of(then, 1, 2)).segment(0, 600_000)),
        0,
        List.of());
  }

  /**
   * Its warm-up has another shape than the model's, and each of its times is off by up to 3%.
   *
   * @param others the cores that other work takes, which stretches the clock and not the CPU time
   * @param speed against the usual costs of its work
   */
  private record Machine(Random noise, DoubleSupplier others, double speed)
      implements CalibrationJob.Runner {
    Machine(DoubleSupplier others, double speed) {
      this(new Random(1), others, speed);
    }

    static double words(double bytes) {
      return TEXT.statistics().words(bytes);
    }

    @Override
    public CountRun run(CalibrationJob spec) {
      double bytes = (double) spec.allBytes() / spec.tasks();
      double distinct = words(Math.min(bytes, (double) spec.bytes()));
      double tokens = bytes * TEXT.statistics().tokensPerByte();
      boolean sums = spec.mode() == CombinerMode.IN_MAPPER;
      double emitted = sums ? distinct : tokens;
      double shuffled = spec.mode() == CombinerMode.NONE ? tokens : distinct;
      double merged =
          !sums
                  && bytes
                      > MapVolume.spillText(
                          TEXT.statistics().tokensPerByte(), TEXT.statistics().tokenBytes())
              ? shuffled
              : 0;
      double sorting = spec.shuffle() == ShuffleMode.HADOOP ? 3e-6 : 1e-6;
      double work = sums ? 4e-9 * bytes + sorting * emitted : 5e-7 * tokens + 3e-7 * merged;
      double waves = (double) spec.tasks() / spec.slots();
      double map =
          (0.05
                  + 0.6 * -Math.expm1(-Math.sqrt(waves * bytes / 2e6))
                  + waves * (0.015 + work / speed))
              * (spec.slots() == 1 ? 0.8 : 1)
              * noise.nextDouble(0.97, 1.03);
      double all = words((double) spec.bytes());
      double later =
          (0.05 + 1.2e-7 * (spec.tasks() * shuffled + all) / speed) * noise.nextDouble(0.97, 1.03);
      double taken = others.getAsDouble();
      double stretch = CORES / (CORES - taken);
      double cpu = spec.slots() * map + later + 0.6;
      return new CountRun(
          new Child(false, 0, stretch * (map + later + 0.6), cpu, 0, taken, 0, ""),
          new JobReport(
              "",
              1,
              spec.allBytes(),
              spec.allBytes(),
              0,
              (long) all,
              spec.tasks(),
              1,
              spec.slots(),
              (long) (spec.tasks() * emitted),
              0,
              0,
              stretch * map,
              0,
              stretch * later,
              Map.of(),
              cpu,
              spec.slots() * map,
              0,
              0,
              ShuffleMode.HADOOP,
              Map.of(),
              Map.of(),
              Map.of(
                  "REDUCE_INPUT_RECORDS",
                  (long) (spec.tasks() * shuffled),
                  "SPILLED_RECORDS",
                  (long) (spec.tasks() * (shuffled + merged))),
              List.of(),
              List.of()));
    }
  }

  private static Profile calibrate(CalibrationJob.Runner machine) throws Exception {
    return new LocalCalibrator(machine, CORES, TEXT.statistics().tokensPerByte())
        .measure(32L << 30)
        .profile("", "", 0, TEXT);
  }

  private static Prediction predict(Profile profile, CombinerMode mode, long bytes) {
    return new Planner(
            profile,
            Hardware.of(profile, CORES),
            new Workload((double) bytes, 0, Store.HDFS),
            Tuning.OPEN)
        .predict(mode, 1);
  }

  private static double truth(CombinerMode mode, long bytes) {
    return new Machine(() -> 0, 1)
        .run(new CalibrationJob(mode, null, bytes, 1, CORES, CORES))
        .process()
        .wallSeconds();
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, 3000000000",
    "HADOOP, 3000000000",
    "IN_MAPPER, 20000000000",
    "NONE, 20000000",
    "IN_MAPPER, 20000000"
  })
  void aQuietMachineIsPredictedBeyondItsRuns(CombinerMode mode, long bytes) throws Exception {
    Profile profile = calibrate(new Machine(() -> 0.1, 1));
    Prediction plan = predict(profile, mode, bytes);
    assertThat(plan.wallSeconds()).isCloseTo(truth(mode, bytes), withinPercentage(10));
    assertThat(truth(mode, bytes)).isBetween(plan.wallSecondsLow(), plan.wallSecondsHigh());
    assertThat(profile.accuracy().warnings()).isEmpty();
    assertThat(profile.accuracy().checks())
        .extracting(Accuracy.Check::combiner)
        .containsExactly(CombinerMode.values());
    assertThat(profile.soloSpeed()).isCloseTo(1.25, withinPercentage(8));
  }

  @Test
  void theShuffleOfAClusterIsMeasuredApart() throws Exception {
    Profile profile = calibrate(new Machine(() -> 0, 1));
    assertThat(profile.clusterCosts().get(CombinerMode.IN_MAPPER).perRecord())
        .isGreaterThan(1.5 * profile.costs().get(CombinerMode.IN_MAPPER).perRecord());
  }

  @ParameterizedTest
  @EnumSource
  void aBusyMachineIsNoticedAndGivesTheSameAnswer(CombinerMode mode) throws Exception {
    Random load = new Random(2);
    Profile profile = calibrate(new Machine(() -> load.nextDouble(0.7, 3.5), 1));
    assertThat(profile.accuracy().warnings())
        .singleElement()
        .asString()
        .startsWith("The machine was busy");
    assertThat(predict(profile, mode, 3_000_000_000L).wallSeconds())
        .isCloseTo(truth(mode, 3_000_000_000L), withinPercentage(10));
  }

  @Test
  void aSlowdownThatNothingReportsShowsInTheCheckAndWidensTheInterval() throws Exception {
    Machine usual = new Machine(() -> 0, 1);
    Machine slow = new Machine(() -> 0, 0.4);
    Profile profile =
        calibrate(
            spec ->
                (spec.mode() == CombinerMode.HADOOP && spec.allBytes() > 70_000_000 ? slow : usual)
                    .run(spec));
    Prediction plan = predict(profile, CombinerMode.HADOOP, 3_000_000_000L);
    assertThat(plan.wallSecondsHigh()).isGreaterThan(2 * plan.wallSeconds());
  }

  @Test
  void costsThatNoMachineHasAreRejected() {
    assertThatThrownBy(() -> calibrate(new Machine(() -> 0, 1e6)))
        .hasMessageContaining("which cannot be");
  }

  @ParameterizedTest
  @CsvSource({"en, false, 0", "ko, false, 1", "ko, true, 0"})
  void aSampleThatChangesIsDoubtedUnlessItIsFromAllOverItsInput(
      String then, boolean spread, int warnings) {
    assertThat(
            TextEstimate.of(sample("en", then), spread, new DecodingCost(1, 0, 0), 0, cutter())
                .warnings())
        .hasSize(warnings);
  }
}
