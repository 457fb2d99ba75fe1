package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;

/**
 * A job's pairs as they are dealt to its reducers. All those of the commonest word go to one.
 *
 * @param pairs that each of the others takes and writes, as {@code bytes} is what it is sent
 * @param topPairs those of the commonest word, as {@code topBytes} is their size
 */
record ReduceTasks(int count, double pairs, double bytes, double topPairs, double topBytes) {

  static ReduceTasks of(PlannedJob job, MapTasks maps, int count) {
    MapFlow flow = maps.flow();
    double top =
        job.mode() == CombinerMode.NONE
            ? job.text().topShare() * flow.timedPairs()
            : Math.min(maps.count(), flow.timedPairs());
    double topBytes =
        Math.min(flow.timedBytes(), top * (job.text().tokenBytes() + MapFlow.BESIDE_WORD));
    return new ReduceTasks(
        count,
        (flow.timedPairs() - top + job.words()) / count,
        (flow.timedBytes() - topBytes) / count,
        top,
        topBytes);
  }

  /** The pairs of the busiest of so many slots. */
  double pairsOnBusiest(double slots) {
    return Math.ceil(count / slots) * pairs + topPairs;
  }

  /** The bytes that are sent to the busiest of so many nodes. */
  double bytesOnBusiest(double nodes) {
    return Math.ceil(count / nodes) * bytes + topBytes;
  }

  /** What to blame if they take long. */
  String limit(double slots) {
    return topPairs > pairsOnBusiest(slots) / 2
        ? "the reducer of the commonest word"
        : "reduce CPU";
  }
}
