package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;

/**
 * A job's reducers. Pairs are spread evenly but for one source of skew: all the pairs of the
 * commonest word go to one reducer.
 *
 * @param pairs what each reducer reads and writes, without the commonest word
 * @param bytes what each reducer is sent, without the commonest word
 * @param topPairs the pairs of the commonest word, as {@code topBytes} is their size
 */
record ReduceTasks(int count, double pairs, double bytes, double topPairs, double topBytes) {

  static ReduceTasks of(PlannedJob job, MapTasks maps, int count) {
    MapVolume flow = maps.flow();
    double top =
        job.mode() == CombinerMode.NONE
            ? job.text().topShare() * flow.timedPairs()
            : Math.min(maps.count(), flow.timedPairs());
    double topBytes =
        Math.min(flow.timedBytes(), top * (job.text().tokenBytes() + MapVolume.PAIR_OVERHEAD));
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

  /** The bottleneck's name, should the reducers be the bottleneck. */
  String limit(double slots) {
    return topPairs > pairsOnBusiest(slots) / 2
        ? "the reducer of the commonest word"
        : "reduce CPU";
  }
}
