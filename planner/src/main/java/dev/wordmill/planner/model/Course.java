package dev.wordmill.planner.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a job would go with one choice of settings.
 *
 * @param limits the seconds that each resource needs, by its name
 * @param containerBytes 0 on the local runner
 * @param remoteBytes the input that crosses the network
 * @param storageBytes input and output on the nodes' disks, with their replicas
 * @param scratchBytes map output and spills, on all the nodes' disks together
 * @param nodeStorageBytes both of those on the fullest node
 */
record Course(
    Phases phases,
    Map<String, Double> limits,
    MapTasks maps,
    int reducers,
    double slots,
    long containerBytes,
    double remoteBytes,
    double storageBytes,
    double scratchBytes,
    double nodeStorageBytes) {

  double seconds() {
    return phases.total();
  }

  String bottleneck() {
    return Collections.max(new TreeMap<>(limits).entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
