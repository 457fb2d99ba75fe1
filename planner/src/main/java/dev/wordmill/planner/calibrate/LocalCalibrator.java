package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNull;

import dev.wordmill.harness.process.CountRun;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Costs;
import dev.wordmill.results.Figures;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.results.stats.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeSet;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * Calibrates on the local runner. Each combiner mode gets a sweep of input sizes on all cores, and
 * one run on a single core.
 */
final class LocalCalibrator {
  /** About how many jobs it runs, for the progress bar. */
  static final int EXPECTED_RUNS = 25;

  private static final long TINY_BYTES = 50_000;
  private static final int TINY_WAVES = 16;
  private static final long FIRST_BYTES_PER_CORE = 1_000_000;
  private static final double ENOUGH_SECONDS = 3;

  /** Mappers that use less of their cores than this are waiting for something. */
  private static final double LEAST_CPU_SHARE = 0.6;

  /**
   * With the direct shuffle, a reducer's cost for a pair is at least this share of that with
   * Hadoop's.
   */
  private static final double DIRECT_SHARE = 0.25;

  private final CalibrationJob.Runner runner;
  private final int cores;
  private final double tokensPerByte;
  private final Map<CombinerMode, Costs> costs = new EnumMap<>(CombinerMode.class);
  private final Map<CombinerMode, Costs> clusterCosts = new EnumMap<>(CombinerMode.class);
  private final Map<CombinerMode, Accuracy.Check> checks = new EnumMap<>(CombinerMode.class);
  private final List<Double> soloSpeeds = new ArrayList<>();
  private final List<CountRun> runs = new ArrayList<>();

  LocalCalibrator(CalibrationJob.Runner runner, int cores, double tokensPerByte) {
    this.runner = runner;
    this.cores = cores;
    this.tokensPerByte = tokensPerByte;
  }

  FittedCosts measure(long memoryBytes) throws IOException, InterruptedException {
    // Tiny runs show the fixed costs of a job and of a task, which all the modes share.
    Observation tiny = observe(CalibrationJob.of(CombinerMode.IN_MAPPER, TINY_BYTES, cores));
    Observation waves =
        observe(
            new CalibrationJob(
                CombinerMode.IN_MAPPER, null, TINY_BYTES, 1, cores, TINY_WAVES * cores));
    double task = Math.max(0, waves.mapSeconds() - tiny.mapSeconds()) / (TINY_WAVES - 1);
    for (CombinerMode mode : CombinerMode.values()) {
      // Noise can give impossible costs, so such a mode is measured once more.
      if (measureMode(mode, tiny, task).impossibility(mode, tokensPerByte) != null) {
        measureMode(mode, tiny, task);
      }
    }
    double solo =
        soloSpeeds.isEmpty()
            ? 1
            : Math.max(1, Estimate.median(soloSpeeds.stream().mapToDouble(speed -> speed)).value());
    return new FittedCosts(
        true,
        1,
        cores,
        memoryBytes,
        0,
        solo,
        costs,
        clusterCosts,
        List.copyOf(checks.values()),
        warnings());
  }

  private Costs measureMode(CombinerMode mode, Observation tiny, double task)
      throws IOException, InterruptedException {
    boolean inMapper = mode == CombinerMode.IN_MAPPER;
    // The mode without a combiner is measured first. It shuffles the most pairs, so its cost for a
    // pair is the most reliable, and bounds that of the other modes.
    double perShuffled =
        mode == CombinerMode.NONE ? 0 : requireNonNull(costs.get(CombinerMode.NONE)).perShuffled();
    CostRegression fit =
        new CostRegression(
            mode,
            CostRegression.LOCAL_MERGE,
            inMapper ? DIRECT_SHARE * perShuffled : perShuffled,
            null);
    NavigableMap<Long, Observation> sweep =
        new SizeSweep(FIRST_BYTES_PER_CORE * cores, 2, ENOUGH_SECONDS)
            .run(bytes -> observe(CalibrationJob.of(mode, bytes, cores)));
    List<Observation> all = new ArrayList<>(sweep.values());
    all.add(tiny);
    if (inMapper) {
      all.add(observe(SizeSweep.withFewerPairs(sweep.navigableKeySet(), cores)));
    }
    Costs fitted = fit.costs(all);
    checks.put(mode, fit.holdOut(all));
    costs.put(mode, withTaskCost(fitted, task));
    if (inMapper) {
      clusterCosts.put(
          mode,
          withTaskCost(
              new CostRegression(mode, CostRegression.LOCAL_MERGE, perShuffled, fitted)
                  .costs(withHadoopsShuffle(sweep, tiny)),
              task));
    }
    measureSolo(
        CalibrationJob.of(mode, requireNonNull(sweep.lowerKey(sweep.lastKey())) / cores, 1),
        fitted);
    return fitted;
  }

  /** Repeats three sizes of the sweep with Hadoop's shuffle, which a cluster would use. */
  private List<Observation> withHadoopsShuffle(
      NavigableMap<Long, Observation> sweep, Observation tiny)
      throws IOException, InterruptedException {
    List<Long> sizes = List.copyOf(sweep.keySet());
    List<Observation> all = new ArrayList<>(List.of(tiny));
    for (long bytes :
        new TreeSet<>(
            List.of(sizes.get(1), sizes.get(sizes.size() / 2), sizes.get(sizes.size() - 2)))) {
      all.add(
          observe(
              CalibrationJob.of(CombinerMode.IN_MAPPER, bytes, cores)
                  .withShuffle(ShuffleMode.HADOOP)));
    }
    return all;
  }

  /** Measures how much faster a task is when the other cores are idle. */
  private void measureSolo(CalibrationJob spec, Costs busy)
      throws IOException, InterruptedException {
    if (cores > 1) {
      Observation solo = observe(spec);
      if (!isDisturbed(runs.get(runs.size() - 1))) {
        soloSpeeds.add(solo.predictedMapSeconds(busy) / solo.mapSeconds());
      }
    }
  }

  /**
   * Runs of a single wave cannot separate a task's fixed cost from the job's. This sets the task's
   * to the measured one, and moves any excess to the job.
   */
  private static Costs withTaskCost(Costs fitted, double task) {
    return fitted.plus(Math.max(0, fitted.mapTask() - task), task - fitted.mapTask(), 0);
  }

  private Observation observe(CalibrationJob spec) throws IOException, InterruptedException {
    CountRun run = runner.run(spec);
    JobReport job = run.require();
    runs.add(run);
    double map = job.mapSeconds();
    double afterMaps = job.shuffleSeconds() + job.reduceSeconds();
    double other = Math.max(0, run.process().wallSeconds() - map - afterMaps);
    if (isDisturbed(run) && job.mapCpuSeconds() > 0) {
      // Estimate the undisturbed times from CPU time: the mappers would have filled their slots,
      // and the rest of the job at least one core.
      map = Math.min(map, job.mapCpuSeconds() / spec.slots());
      double share =
          Math.min(1, Math.max(0, job.cpuSeconds() - job.mapCpuSeconds()) / (afterMaps + other));
      afterMaps *= share;
      other *= share;
    }
    double emitted = (double) job.mapOutputRecords();
    double shuffled =
        spec.mode() == CombinerMode.IN_MAPPER
            ? emitted
            : counter(job, TaskCounter.REDUCE_INPUT_RECORDS);
    double tasks = job.mapTasks();
    return new Observation(
        (double) job.textBytes() / tasks,
        emitted / tasks,
        Math.max(0, counter(job, TaskCounter.SPILLED_RECORDS) - shuffled) / tasks,
        shuffled + (double) job.distinctWords(),
        map,
        afterMaps,
        other);
  }

  private static double counter(JobReport job, TaskCounter counter) {
    return job.counters().getOrDefault(counter.name(), 0L);
  }

  /** The cores that other processes and the host took, or NaN where the system does not say. */
  private static double coresLost(CountRun run) {
    return run.process().otherCores() + run.process().stolenSeconds() / run.process().wallSeconds();
  }

  private boolean isDisturbed(CountRun run) {
    return coresLost(run) > Warnings.BUSY * cores;
  }

  private List<String> warnings() {
    List<CountRun> disturbed = runs.stream().filter(this::isDisturbed).toList();
    if (disturbed.size() > runs.size() / 8) {
      return List.of(
          "The machine was busy in %s of %s runs: other work took up to %s of its %s cores. Those runs count by their CPU time, which makes short jobs seem longer; calibrate again on a quiet machine before you buy."
              .formatted(
                  disturbed.size(),
                  runs.size(),
                  Figures.of(
                      disturbed.stream()
                          .mapToDouble(LocalCalibrator::coresLost)
                          .max()
                          .orElseThrow()),
                  cores));
    }
    JobReport longest =
        runs.stream()
            .map(run -> requireNonNull(run.report()))
            .max(Comparator.comparingDouble(JobReport::mapSeconds))
            .orElseThrow();
    double share = longest.mapCpuSeconds() / longest.mapSeconds() / Math.max(1, longest.slots());
    return share > 0 && share < LEAST_CPU_SHARE
        ? List.of(
            "The mappers used only %s%% of their cores, and their waiting counts as work. Unless your tokenizer waits, the disk is slow or the cores are shared; calibrate on another machine."
                .formatted(Figures.of(100 * share)))
        : List.of();
  }
}
