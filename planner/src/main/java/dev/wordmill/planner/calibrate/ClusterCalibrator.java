package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNull;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.text.ByteSize;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.apache.hadoop.conf.Configuration;

/** Calibrates on YARN, from the task reports of jobs with one reducer and few map tasks. */
final class ClusterCalibrator {
  /** About how many jobs it runs, for the progress bar. */
  static final int EXPECTED_RUNS = 12;

  private static final SizeSweep SORTING_MODES_SWEEP = new SizeSweep(4_000_000, 2, 8);

  /** Starting a job is slow, so the fastest mode takes larger steps to need fewer jobs. */
  private static final SizeSweep IN_MAPPER_SWEEP = new SizeSweep(8_000_000, 4, 8);

  private ClusterCalibrator() {}

  static FittedCosts measure(CalibrationJob.Runner runner, Cluster cluster)
      throws IOException, InterruptedException {
    Configuration conf = cluster.conf();
    List<PastJob> jobs = new ArrayList<>();
    for (CombinerMode mode : CombinerMode.values()) {
      boolean inMapper = mode == CombinerMode.IN_MAPPER;
      NavigableMap<Long, Observation> sweep =
          (inMapper ? IN_MAPPER_SWEEP : SORTING_MODES_SWEEP)
              .run(bytes -> observe(runner.run(CalibrationJob.of(mode, bytes, 0)), jobs, conf));
      if (inMapper) {
        observe(runner.run(SizeSweep.withFewerPairs(sweep.navigableKeySet(), 0)), jobs, conf);
      }
    }
    Map<String, String> size = cluster.facts();
    int nodes = Math.max(1, Integer.parseInt(requireNonNull(size.get("nodes"))));
    // The cluster's memory is stated to three digits, and a node's is a whole number of GiB.
    long gib =
        Math.round((double) ByteSize.parse(requireNonNull(size.get("memory"))) / nodes / (1 << 30));
    return Histories.fitCosts(
        jobs,
        nodes,
        Math.max(1, Integer.parseInt(requireNonNull(size.get("vcores"))) / nodes),
        gib << 30,
        0);
  }

  private static Observation observe(CountRun run, List<PastJob> jobs, Configuration conf)
      throws IOException, InterruptedException {
    PastJob job =
        new PastJob(JobHistory.ask(run.require().jobId(), run.process().wallSeconds(), conf));
    jobs.add(job);
    return job.observation();
  }
}
