package dev.wordmill.planner.model;

import java.util.function.ToDoubleFunction;

/**
 * A job's map tasks: {@code whole} tasks with a full split each, and at most one with the rest.
 *
 * @param split the stored bytes of a full task, as {@code rest} is of the last
 * @param splitSeconds a full task's time without its launch and warm-up, as {@code restSeconds} is
 *     the last one's
 */
record MapTasks(
    double split,
    double whole,
    double rest,
    MapVolume splitFlow,
    MapVolume restFlow,
    double splitSeconds,
    double restSeconds) {

  /** Assumed for a task to open a file on this machine, and one elsewhere. */
  private static final double OPEN_LOCAL_SECONDS = 6e-5;

  private static final double OPEN_SECONDS = 5e-3;

  static MapTasks of(PlannedJob job, double split, double tableText, boolean local) {
    double bytes = job.work().bytes();
    double whole = Math.floor(bytes / split * (1 + 1e-12));
    double rest = bytes - whole * split > 0.5 ? bytes - whole * split : 0;
    double expansion = job.text().expansion();
    MapVolume each = MapVolume.of(job.mode(), job.text(), split * expansion, tableText, local);
    MapVolume last = MapVolume.of(job.mode(), job.text(), rest * expansion, tableText, local);
    double opening = job.work().files() / bytes * (local ? OPEN_LOCAL_SECONDS : OPEN_SECONDS);
    return new MapTasks(
        split,
        whole,
        rest,
        each,
        last,
        steady(job, split * expansion, each) + opening * split,
        steady(job, rest * expansion, last) + opening * rest);
  }

  private static double steady(PlannedJob job, double textBytes, MapVolume flow) {
    return job.costs().mapSeconds(textBytes, flow.emitted(), flow.merged())
        + textBytes * job.text().unpackSeconds();
  }

  /** The total of all the tasks. */
  MapVolume flow() {
    return splitFlow.times(whole, restFlow);
  }

  /** The total of a data volume on the busiest of this many nodes. */
  double onBusiest(double nodes, ToDoubleFunction<MapVolume> figure) {
    return onBusiest(nodes, figure.applyAsDouble(splitFlow), figure.applyAsDouble(restFlow));
  }

  /** The input of the busiest of so many slots or nodes. */
  double bytesOnBusiest(double places) {
    return onBusiest(places, split, rest);
  }

  double count() {
    return Math.max(1, whole + Math.signum(rest));
  }

  /**
   * The total of a quantity on the busiest slot, when tasks run in waves. That slot has a full task
   * in each complete wave, and then the largest task that is left.
   */
  double onBusiest(double slots, double ofWhole, double ofRest) {
    double fullWaves = Math.floor(whole / slots);
    return fullWaves * ofWhole + (whole > fullWaves * slots ? ofWhole : rest > 0 ? ofRest : 0);
  }
}
