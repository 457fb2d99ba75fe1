package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.Comparator;

/**
 * The cluster size that is chosen for one combiner mode, with its prediction.
 *
 * @param nodesLow the fewest nodes that meet the deadline at the fast end of the interval, or 0 if
 *     none do
 * @param nodesExpected the same at the predicted time
 */
public record Sizing(Prediction prediction, Outcome outcome, int nodesLow, int nodesExpected) {
  public static final int MOST_NODES = 100_000;

  /** Feasible sizings come first, the cheapest first; then the others, the fastest first. */
  public static final Comparator<Sizing> RANK =
      Comparator.comparing(Sizing::outcome).thenComparingDouble(Sizing::rankingCost);

  /** A time within this factor of the best is as good. */
  private static final double AS_GOOD = 1.02;

  /** Twice the nodes must cut the time to this share, or they do not pay. */
  private static final double WORTH_DOUBLING = 0.75;

  /** Whether the cluster does what was asked. */
  public enum Outcome {
    FITS,
    TOO_SLOW,
    TOO_LITTLE_STORAGE
  }

  public static Sizing ofNodes(Planner planner, CombinerMode mode, int nodes) {
    Prediction prediction = planner.predict(mode, nodes);
    return new Sizing(
        prediction,
        planner.hardware().holds((double) prediction.nodeStorageBytes())
            ? Outcome.FITS
            : Outcome.TOO_LITTLE_STORAGE,
        nodes,
        nodes);
  }

  /**
   * The fewest nodes that finish in time at the slow end of the interval or, if none can, that
   * reach the best time.
   */
  public static Sizing within(Planner planner, CombinerMode mode, double seconds) {
    NodeSearch search = new NodeSearch(planner, mode);
    int nodes = search.fewest(Prediction::wallSecondsHigh, seconds);
    if (nodes > 0) {
      return new Sizing(
          search.at(nodes),
          Outcome.FITS,
          search.fewest(Prediction::wallSecondsLow, seconds),
          search.fewest(Prediction::wallSeconds, seconds));
    }
    double best =
        search
            .steps()
            .mapToObj(search::at)
            .filter(search::hasRoom)
            .mapToDouble(Prediction::wallSeconds)
            .min()
            .orElse(0);
    int smallest = search.fewest(Prediction::wallSeconds, AS_GOOD * best);
    return smallest == 0
        ? ofNodes(planner, mode, mostNodes(planner))
        : new Sizing(
            search.at(smallest),
            Outcome.TOO_SLOW,
            search.fewest(Prediction::wallSecondsLow, seconds),
            search.fewest(Prediction::wallSeconds, seconds));
  }

  /** The fewest nodes that have room for the job, or 0 if no cluster has. */
  public static int fewestWithRoom(Planner planner, CombinerMode mode) {
    return new NodeSearch(planner, mode).fewest(Prediction::wallSeconds, Double.MAX_VALUE);
  }

  /**
   * The fewest nodes that are faster than these, or 0. Input that every node holds crosses no
   * network, so a small cluster can be.
   */
  public static int fewerAndFaster(Planner planner, Prediction plan) {
    int nodes =
        new NodeSearch(planner, plan.combiner())
            .fewest(Prediction::wallSeconds, plan.wallSeconds() / AS_GOOD);
    return nodes < plan.nodes() ? nodes : 0;
  }

  /** The nodes past which twice as many save less than a quarter of the time. */
  public static int knee(Planner planner, CombinerMode mode) {
    NodeSearch search = new NodeSearch(planner, mode);
    int knee = 1;
    for (int nodes = 2; nodes <= mostNodes(planner); nodes *= 2) {
      if (search.at(nodes).wallSeconds()
          < WORTH_DOUBLING
              * Math.min(search.at(nodes / 2).wallSeconds(), search.at(knee).wallSeconds())) {
        knee = nodes;
      }
    }
    return knee;
  }

  /** Whether no number of nodes has room for the job. */
  public boolean fitsNowhere() {
    return outcome == Outcome.TOO_LITTLE_STORAGE && prediction.nodes() == MOST_NODES;
  }

  public boolean feasible() {
    return outcome == Outcome.FITS;
  }

  /** Its rank among sizings with the same outcome: its expense if feasible, else its time. */
  public double rankingCost() {
    return feasible() ? prediction.expense() : prediction.wallSeconds();
  }

  public static int mostNodes(Planner planner) {
    return planner.isTooSmallForYarn() ? 1 : MOST_NODES;
  }
}
