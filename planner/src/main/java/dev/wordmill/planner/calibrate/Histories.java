package dev.wordmill.planner.calibrate;

import static java.util.stream.Collectors.toCollection;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Containers;
import dev.wordmill.planner.model.Costs;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.results.stats.Estimate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Fits a profile to the histories of finished jobs, and replays those jobs through the model. */
public final class Histories {
  /** Assumed, as a history does not record its containers' size. */
  private static final long ASSUMED_CONTAINER = 2L << 30;

  private Histories() {}

  /** A finished job's figures, beside the model's prediction for the same settings and hardware. */
  public record Replay(
      PastJob job, Prediction predicted, long shuffleBytes, long distinctWords, long outputBytes) {}

  public static Profile profile(List<PastJob> jobs) throws IOException {
    PastJob widest =
        Collections.max(jobs, Comparator.comparingInt(job -> job.history().peakTasks()));
    int nodes = widest.history().nodes();
    int containers = (widest.history().peakTasks() + nodes - 1) / nodes;
    double network = jobs.stream().mapToDouble(PastJob::network).max().orElseThrow();
    return fitCosts(
            jobs,
            nodes,
            (int) Math.round(containers * widest.speed()),
            containers * ASSUMED_CONTAINER,
            network)
        .profile(
            jobs.size() == 1
                ? "the history of " + widest.history().jobId()
                : "the histories of " + jobs.size() + " jobs",
            jobs.size() == 1 ? "that job's tokenizer" : "their tokenizer",
            0,
            TextFromHistory.of(jobs));
  }

  /** Fits the costs of each combiner mode that the jobs used. */
  static FittedCosts fitCosts(
      List<PastJob> jobs, int nodes, int cores, long memoryBytes, double network) {
    Map<CombinerMode, Costs> costs = new EnumMap<>(CombinerMode.class);
    List<Accuracy.Check> checks = new ArrayList<>();
    double start = median(jobs.stream().mapToDouble(PastJob::startSeconds));
    double other = median(jobs.stream().mapToDouble(job -> job.phases().startup()));
    double perShuffled = 0;
    for (CombinerMode mode : CombinerMode.values()) {
      List<Observation> runs =
          jobs.stream()
              .filter(job -> job.mode() == mode)
              .map(PastJob::observation)
              .collect(toCollection(ArrayList::new));
      if (runs.isEmpty()) {
        continue;
      }
      DoubleSummaryStatistics sizes =
          runs.stream().mapToDouble(Observation::textBytes).summaryStatistics();
      // Anchors the intercept: a task with no input takes only its launch time.
      runs.add(new Observation(0, 0, 0, 0, start, start, other));
      CostRegression fit = new CostRegression(mode, CostRegression.YARN_MERGE, perShuffled, null);
      Costs fitted = fit.costs(runs);
      costs.put(mode, fitted);
      perShuffled = mode == CombinerMode.NONE ? fitted.perShuffled() : perShuffled;
      if (CostRegression.DISTINCT_SIZE_FACTOR * sizes.getMin() < sizes.getMax()) {
        checks.add(fit.holdOut(runs));
      }
    }
    return new FittedCosts(
        false,
        nodes,
        cores,
        memoryBytes,
        network,
        median(jobs.stream().mapToDouble(PastJob::speed)),
        costs,
        Map.of(),
        checks,
        List.of());
  }

  private static double median(DoubleStream values) {
    return Estimate.median(values).value();
  }

  public static Replay replay(PastJob job, Profile profile) {
    double stored = job.storedBytes();
    int slots = job.history().peakTasks();
    Hardware node = Hardware.of(profile, profile.cores(), job.network());
    // A history does not hold the block size, so each split counts as one block of their mean size.
    double split = stored / job.maps().size();
    Tuning tuning =
        new Tuning(
            split,
            job.reducers().size(),
            0,
            0,
            job.history().slowStart(),
            (long) split + 1,
            Tuning.OPEN.stepBytes(),
            Tuning.OPEN.masterBytes());
    Planner planner =
        new Planner(
            profile,
            node,
            new Workload(stored, 0, job.readRemotely() ? Store.REMOTE : Store.HDFS),
            tuning);
    Containers containersUsed =
        new Containers(ASSUMED_CONTAINER, slots, job.history().nodes(), slots * job.speed());
    return new Replay(
        job,
        planner.predict(job.mode(), job.history().nodes(), List.of(containersUsed)),
        (long) job.history().mapTotal(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES),
        (long) TextFromHistory.words(job),
        (long) job.history().outputBytes());
  }
}
