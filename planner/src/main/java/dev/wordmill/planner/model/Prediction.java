package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;

/**
 * What a job would take.
 *
 * @param distinctWordsFactor the true number is expected within this factor of {@code
 *     distinctWords}
 * @param remoteBytes the input that crosses the network
 * @param scratchBytes map output and spills, on all the nodes' disks together
 * @param storageBytes input and output on the nodes' disks, with their replicas
 * @param nodeStorageBytes both of those on the fullest node
 * @param slots the map tasks that may run at once
 * @param containerBytes 0 on the local runner
 */
public record Prediction(
    CombinerMode combiner,
    int nodes,
    double wallSeconds,
    double wallSecondsLow,
    double wallSecondsHigh,
    double startupSeconds,
    double mapSeconds,
    double shuffleSeconds,
    double reduceSeconds,
    long shuffleBytes,
    long distinctWords,
    double distinctWordsFactor,
    long outputBytes,
    long remoteBytes,
    long scratchBytes,
    long storageBytes,
    long nodeStorageBytes,
    double nodeHours,
    double cost,
    String bottleneck,
    long slots,
    long mapTasks,
    long splitBytes,
    int reducers,
    long containerBytes) {

  /** Its cost or, if nodes have no price, its node-hours. */
  public double expense() {
    return cost > 0 ? cost : nodeHours;
  }

  /** Whether the job runs on YARN, and not on the local runner. */
  public boolean onYarn() {
    return containerBytes > 0;
  }

  public Phases phases() {
    return new Phases(startupSeconds, mapSeconds, shuffleSeconds, reduceSeconds);
  }
}
