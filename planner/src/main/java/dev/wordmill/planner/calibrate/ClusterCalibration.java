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

/** Measures the costs by jobs on a cluster, each with one reducer and few map tasks. */
final class ClusterCalibration {
  /** About how many runs it makes. */
  static final int USUAL_RUNS = 12;

  private static final Ladder FOR_ALL_WORDS = new Ladder(4_000_000, 2, 8);

  /** Each job takes long to start, so the quickest mode takes larger steps. */
  private static final Ladder FOR_SUMS = new Ladder(8_000_000, 4, 8);

  private ClusterCalibration() {}

  static Measured measure(Trial.Timer timer, Cluster cluster)
      throws IOException, InterruptedException {
    Configuration conf = cluster.conf();
    List<PastJob> jobs = new ArrayList<>();
    for (CombinerMode mode : CombinerMode.values()) {
      boolean sums = mode == CombinerMode.IN_MAPPER;
      NavigableMap<Long, Observation> ladder =
          (sums ? FOR_SUMS : FOR_ALL_WORDS)
              .climb(bytes -> observe(timer.run(Trial.of(mode, bytes, 0)), jobs, conf));
      if (sums) {
        observe(timer.run(Ladder.withFewerPairs(ladder.navigableKeySet(), 0)), jobs, conf);
      }
    }
    Map<String, String> size = cluster.facts();
    int nodes = Math.max(1, Integer.parseInt(requireNonNull(size.get("nodes"))));
    // The cluster's memory is stated to three digits, and a node's is a whole number of GiB.
    long gib =
        Math.round((double) ByteSize.parse(requireNonNull(size.get("memory"))) / nodes / (1 << 30));
    return Histories.measure(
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
