package dev.wordmill.harness.bench;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.process.Child;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.ShuffleMode;

/** Where a benchmark's jobs run. {@link Bench} decides it once, and passes it on. */
enum Target {
  /** Hadoop's local runner, inside the process that is timed. */
  LOCAL,

  /** YARN, where the process that is timed is only the job's client. */
  CLUSTER;

  static Target of(Cluster cluster) {
    return cluster.inProcess() ? LOCAL : CLUSTER;
  }

  ShuffleMode defaultShuffle(CombinerMode combiner) {
    return ShuffleMode.usual(combiner, this == LOCAL);
  }

  /** Only the local runner has map slots to vary. */
  Suite adapt(Suite suite) {
    return this == LOCAL ? suite : suite.withoutSlots();
  }

  /**
   * The cores that unrelated work kept busy during a trial. It is NaN on a cluster, since a mini
   * cluster's own tasks would count as such work.
   */
  double otherCores(Child trial) {
    return this == LOCAL ? trial.otherCores() : Double.NaN;
  }
}
