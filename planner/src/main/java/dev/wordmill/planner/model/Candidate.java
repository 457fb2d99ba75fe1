package dev.wordmill.planner.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The predicted execution of a job under one choice of settings. {@link Planner} makes many, and
 * turns the fastest into a {@link Prediction}, which explains the sizes.
 *
 * @param limits the seconds that each resource needs, by its name; the largest is the bottleneck
 * @param containerBytes 0 on the local runner
 */
record Candidate(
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
