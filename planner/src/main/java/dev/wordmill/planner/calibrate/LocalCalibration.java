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

/** Measures the costs on the local runner. */
final class LocalCalibration {
  /** About how many runs it makes. */
  static final int USUAL_RUNS = 25;

  private static final long TINY = 50_000;
  private static final int TINY_WAVES = 16;
  private static final long FIRST_FOR_EACH_CORE = 1_000_000;
  private static final double ENOUGH_SECONDS = 3;

  /** Mappers that use less of their cores than this are waiting for something. */
  private static final double LEAST_CPU_SHARE = 0.6;

  /** The direct shuffle's reducer takes this share of the time of Hadoop's for a pair, or more. */
  private static final double DIRECT_SHARE = 0.25;

  private final Trial.Timer timer;
  private final int cores;
  private final double tokensPerByte;
  private final Map<CombinerMode, Costs> costs = new EnumMap<>(CombinerMode.class);
  private final Map<CombinerMode, Costs> clusterCosts = new EnumMap<>(CombinerMode.class);
  private final Map<CombinerMode, Accuracy.Check> checks = new EnumMap<>(CombinerMode.class);
  private final List<Double> soloSpeeds = new ArrayList<>();
  private final List<CountRun> runs = new ArrayList<>();

  LocalCalibration(Trial.Timer timer, int cores, double tokensPerByte) {
    this.timer = timer;
    this.cores = cores;
    this.tokensPerByte = tokensPerByte;
  }

  Measured measure(long memoryBytes) throws IOException, InterruptedException {
    // Tiny runs show the fixed costs of a job and of a task, which all the modes share.
    Observation tiny = observe(Trial.of(CombinerMode.IN_MAPPER, TINY, cores));
    Observation waves =
        observe(new Trial(CombinerMode.IN_MAPPER, null, TINY, 1, cores, TINY_WAVES * cores));
    double task = Math.max(0, waves.mapSeconds() - tiny.mapSeconds()) / (TINY_WAVES - 1);
    for (CombinerMode mode : CombinerMode.values()) {
      // A disturbance can make costs that cannot be, so such a mode gets a second try.
      if (measure(mode, tiny, task).impossibility(mode, tokensPerByte) != null) {
        measure(mode, tiny, task);
      }
    }
    double solo =
        soloSpeeds.isEmpty()
            ? 1
            : Math.max(1, Estimate.median(soloSpeeds.stream().mapToDouble(speed -> speed)).value());
    return new Measured(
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

  private Costs measure(CombinerMode mode, Observation tiny, double task)
      throws IOException, InterruptedException {
    boolean sums = mode == CombinerMode.IN_MAPPER;
    // The mode without a combiner comes first, and has the most pairs to show what each costs a
    // reducer.
    double perShuffled =
        mode == CombinerMode.NONE ? 0 : requireNonNull(costs.get(CombinerMode.NONE)).perShuffled();
    Fit fit = new Fit(mode, Fit.LOCAL_MERGE, sums ? DIRECT_SHARE * perShuffled : perShuffled, null);
    NavigableMap<Long, Observation> ladder =
        new Ladder(FIRST_FOR_EACH_CORE * cores, 2, ENOUGH_SECONDS)
            .climb(bytes -> observe(Trial.of(mode, bytes, cores)));
    List<Observation> all = new ArrayList<>(ladder.values());
    all.add(tiny);
    if (sums) {
      all.add(observe(Ladder.withFewerPairs(ladder.navigableKeySet(), cores)));
    }
    Costs fitted = fit.costs(all);
    checks.put(mode, fit.check(all));
    costs.put(mode, withTask(fitted, task));
    if (sums) {
      clusterCosts.put(
          mode,
          withTask(
              new Fit(mode, Fit.LOCAL_MERGE, perShuffled, fitted)
                  .costs(withHadoopsShuffle(ladder, tiny)),
              task));
    }
    measureSolo(
        Trial.of(mode, requireNonNull(ladder.lowerKey(ladder.lastKey())) / cores, 1), fitted);
    return fitted;
  }

  /** Three sizes of the ladder again, as a cluster would shuffle them. */
  private List<Observation> withHadoopsShuffle(
      NavigableMap<Long, Observation> ladder, Observation tiny)
      throws IOException, InterruptedException {
    List<Long> sizes = List.copyOf(ladder.keySet());
    List<Observation> all = new ArrayList<>(List.of(tiny));
    for (long bytes :
        new TreeSet<>(
            List.of(sizes.get(1), sizes.get(sizes.size() / 2), sizes.get(sizes.size() - 2)))) {
      all.add(
          observe(Trial.of(CombinerMode.IN_MAPPER, bytes, cores).withShuffle(ShuffleMode.HADOOP)));
    }
    return all;
  }

  private void measureSolo(Trial trial, Costs busy) throws IOException, InterruptedException {
    if (cores > 1) {
      Observation solo = observe(trial);
      if (!isDisturbed(runs.get(runs.size() - 1))) {
        soloSpeeds.add(solo.mapSecondsBy(busy) / solo.mapSeconds());
      }
    }
  }

  /** In runs of one wave, the fit cannot tell a task's fixed cost from the job's. */
  private static Costs withTask(Costs fitted, double task) {
    return fitted.plus(Math.max(0, fitted.mapTask() - task), task - fitted.mapTask(), 0);
  }

  private Observation observe(Trial trial) throws IOException, InterruptedException {
    CountRun run = timer.run(trial);
    JobReport job = run.require();
    runs.add(run);
    double map = job.mapSeconds();
    double later = job.shuffleSeconds() + job.reduceSeconds();
    double other = Math.max(0, run.process().wallSeconds() - map - later);
    if (isDisturbed(run) && job.mapCpuSeconds() > 0) {
      // The mappers would have filled all cores, and the rest at least one.
      map = Math.min(map, job.mapCpuSeconds() / trial.slots());
      double share =
          Math.min(1, Math.max(0, job.cpuSeconds() - job.mapCpuSeconds()) / (later + other));
      later *= share;
      other *= share;
    }
    double emitted = (double) job.mapOutputRecords();
    double shuffled =
        trial.mode() == CombinerMode.IN_MAPPER
            ? emitted
            : counter(job, TaskCounter.REDUCE_INPUT_RECORDS);
    double tasks = job.mapTasks();
    return new Observation(
        (double) job.textBytes() / tasks,
        emitted / tasks,
        Math.max(0, counter(job, TaskCounter.SPILLED_RECORDS) - shuffled) / tasks,
        shuffled + (double) job.distinctWords(),
        map,
        later,
        other);
  }

  private static double counter(JobReport job, TaskCounter counter) {
    return job.counters().getOrDefault(counter.name(), 0L);
  }

  /** The cores that other processes and the host took, or NaN where the system does not say. */
  private static double taken(CountRun run) {
    return run.process().otherCores() + run.process().stolenSeconds() / run.process().wallSeconds();
  }

  private boolean isDisturbed(CountRun run) {
    return taken(run) > Warnings.BUSY * cores;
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
                      disturbed.stream().mapToDouble(LocalCalibration::taken).max().orElseThrow()),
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
