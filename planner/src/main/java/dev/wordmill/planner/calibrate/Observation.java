package dev.wordmill.planner.calibrate;

import dev.wordmill.planner.model.Costs;

/**
 * What one map task and one reducer of a job did, and how long that takes with all cores busy.
 *
 * @param emitted the pairs that the mapper wrote
 * @param merged the pairs that it read back from its spills
 * @param reduced the pairs that the reducer took and wrote
 * @param otherSeconds the job's time outside its tasks
 */
record Observation(
    double textBytes,
    double emitted,
    double merged,
    double reduced,
    double mapSeconds,
    double reduceSeconds,
    double otherSeconds) {

  double taskSeconds() {
    return mapSeconds + reduceSeconds;
  }

  double mapSecondsBy(Costs costs) {
    return costs.mapTask() + costs.warming(textBytes) + costs.mapping(textBytes, emitted, merged);
  }

  double taskSecondsBy(Costs costs) {
    return mapSecondsBy(costs) + costs.reduceTask() + costs.reducing(reduced);
  }
}
