package dev.wordmill.planner.model;

import java.util.function.ToDoubleFunction;

/**
 * A job's input as map tasks: some with a whole split each, and one with the rest.
 *
 * @param split the stored bytes of a whole one, as {@code rest} is of the last
 * @param splitFlow that of a whole one
 * @param splitSeconds a whole one's steady work, as {@code restSeconds} is the last one's
 */
record MapTasks(
    double split,
    double whole,
    double rest,
    MapFlow splitFlow,
    MapFlow restFlow,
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
    MapFlow each = MapFlow.of(job.mode(), job.text(), split * expansion, tableText, local);
    MapFlow last = MapFlow.of(job.mode(), job.text(), rest * expansion, tableText, local);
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

  private static double steady(PlannedJob job, double textBytes, MapFlow flow) {
    return job.costs().mapping(textBytes, flow.emitted(), flow.merged())
        + textBytes * job.text().unpackSeconds();
  }

  /** That of all of them together. */
  MapFlow flow() {
    return splitFlow.times(whole, restFlow);
  }

  /** A figure of the flow on the busiest of so many nodes. */
  double onBusiest(double nodes, ToDoubleFunction<MapFlow> figure) {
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
   * The busiest slot's sum of a figure: it has a whole task in each full wave, and then the largest
   * that is left.
   */
  double onBusiest(double slots, double ofWhole, double ofRest) {
    double fullWaves = Math.floor(whole / slots);
    return fullWaves * ofWhole + (whole > fullWaves * slots ? ofWhole : rest > 0 ? ofRest : 0);
  }
}
