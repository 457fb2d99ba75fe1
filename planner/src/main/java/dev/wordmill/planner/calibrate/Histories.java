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

/** Makes a profile from jobs that have run, and predicts each of them by it. */
public final class Histories {
  /** A history does not hold its containers' size. */
  private static final long USUAL_CONTAINER = 2L << 30;

  private Histories() {}

  /**
   * A job beside what a profile predicts for it, with its own settings on as much hardware as it
   * had.
   */
  public record Replay(
      PastJob job, Prediction predicted, long shuffleBytes, long distinctWords, long outputBytes) {}

  public static Profile profile(List<PastJob> jobs) throws IOException {
    PastJob widest = Collections.max(jobs, Comparator.comparingInt(PastJob::slots));
    int nodes = widest.nodes();
    int containers = (widest.slots() + nodes - 1) / nodes;
    double network = jobs.stream().mapToDouble(PastJob::network).max().orElseThrow();
    return measure(
            jobs,
            nodes,
            (int) Math.round(containers * widest.speed()),
            containers * USUAL_CONTAINER,
            network)
        .profile(
            jobs.size() == 1
                ? "the history of " + widest.history().jobId()
                : "the histories of " + jobs.size() + " jobs",
            jobs.size() == 1 ? "that job's tokenizer" : "their tokenizer",
            0,
            HistoryText.of(jobs));
  }

  static Measured measure(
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
      // A task with nothing to do only starts.
      runs.add(new Observation(0, 0, 0, 0, start, start, other));
      Fit fit = new Fit(mode, Fit.YARN_MERGE, perShuffled, null);
      Costs fitted = fit.costs(runs);
      costs.put(mode, fitted);
      perShuffled = mode == CombinerMode.NONE ? fitted.perShuffled() : perShuffled;
      if (Fit.APART * sizes.getMin() < sizes.getMax()) {
        checks.add(fit.check(runs));
      }
    }
    return new Measured(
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
    double network = job.network();
    int slots = job.slots();
    Hardware node =
        Hardware.of(profile, profile.cores())
            .withNetwork(network > 0 ? network : Hardware.USUAL_NETWORK);
    // A history does not hold the block size, so each split counts as one block of their mean size.
    double split = stored / job.maps().size();
    Tuning tuning =
        new Tuning(
            split,
            job.reducers().size(),
            0,
            0,
            job.slowStart(),
            (long) split + 1,
            Tuning.OPEN.stepBytes(),
            Tuning.OPEN.masterBytes());
    Planner planner =
        new Planner(
            profile,
            node,
            new Workload(stored, 0, job.readRemotely() ? Store.REMOTE : Store.HDFS),
            tuning);
    Containers had = new Containers(USUAL_CONTAINER, slots, job.nodes(), slots * job.speed());
    return new Replay(
        job,
        planner.predict(job.mode(), job.nodes(), List.of(had)),
        (long) PastJob.sum(job.maps(), TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES),
        (long) HistoryText.words(job),
        (long) HistoryText.outputBytes(job));
  }
}
