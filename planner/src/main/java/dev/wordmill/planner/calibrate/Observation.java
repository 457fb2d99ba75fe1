package dev.wordmill.planner.calibrate;

import dev.wordmill.planner.model.Costs;

/**
 * One data point of the regression: the mean work and time of a job's map task and reducer, with
 * all cores busy.
 *
 * @param emitted the pairs that the mapper wrote
 * @param merged the pairs that it read back from its spills
 * @param reduced the pairs that the reducer read and wrote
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

  double predictedMapSeconds(Costs costs) {
    return costs.mapTask()
        + costs.mapWarmUpSeconds(textBytes)
        + costs.mapSeconds(textBytes, emitted, merged);
  }

  double predictedTaskSeconds(Costs costs) {
    return predictedMapSeconds(costs) + costs.reduceTask() + costs.reduceSeconds(reduced);
  }
}
