package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The cluster for one combiner mode.
 *
 * @param nodesLow the fewest that would do at the fast end of the interval, as {@code
 *     nodesExpected} is at the predicted time; 0 if none would
 */
public record Sizing(Prediction prediction, Outcome outcome, int nodesLow, int nodesExpected) {
  public static final int MOST_NODES = 100_000;

  /**
   * Those that do what was asked come first, and among them the cheapest; among the others, the
   * fastest.
   */
  public static final Comparator<Sizing> RANK =
      Comparator.comparing(Sizing::outcome).thenComparingDouble(Sizing::burden);

  /**
   * Up to here one node more may be slower, as it brings in YARN or the network; so each number is
   * tried.
   */
  private static final int TRIED_ONE_BY_ONE = 16;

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
    Search search = new Search(planner, mode, new HashMap<>());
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
    return new Search(planner, mode, new HashMap<>())
        .fewest(Prediction::wallSeconds, Double.MAX_VALUE);
  }

  /**
   * The fewest nodes that are faster than these, or 0. Input that every node holds crosses no
   * network, so a small cluster can be.
   */
  public static int fewerAndFaster(Planner planner, Prediction plan) {
    int nodes =
        new Search(planner, plan.combiner(), new HashMap<>())
            .fewest(Prediction::wallSeconds, plan.wallSeconds() / AS_GOOD);
    return nodes < plan.nodes() ? nodes : 0;
  }

  /** The nodes past which twice as many save less than a quarter of the time. */
  public static int knee(Planner planner, CombinerMode mode) {
    Search search = new Search(planner, mode, new HashMap<>());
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

  /**
   * What ranks it among those of its outcome: its expense if it does what was asked, else its time.
   */
  public double burden() {
    return feasible() ? prediction.expense() : prediction.wallSeconds();
  }

  public static int mostNodes(Planner planner) {
    return planner.isTooSmallForYarn() ? 1 : MOST_NODES;
  }

  private record Search(Planner planner, CombinerMode mode, Map<Integer, Prediction> known) {
    Prediction at(int nodes) {
      return known.computeIfAbsent(nodes, n -> planner.predict(mode, n));
    }

    IntStream steps() {
      int most = mostNodes(planner);
      return IntStream.iterate(1, n -> n < 2 * most, n -> n < TRIED_ONE_BY_ONE ? n + 1 : 2 * n)
          .map(n -> Math.min(n, most));
    }

    boolean hasRoom(Prediction prediction) {
      return planner.hardware().holds((double) prediction.nodeStorageBytes());
    }

    /** The fewest nodes that have room and keep this time, or 0. */
    int fewest(ToDoubleFunction<Prediction> time, double most) {
      IntPredicate will = nodes -> hasRoom(at(nodes)) && time.applyAsDouble(at(nodes)) <= most;
      int enough = steps().filter(will).findFirst().orElse(0);
      int tooFew = enough <= TRIED_ONE_BY_ONE ? enough - 1 : Integer.highestOneBit(enough - 1);
      while (enough - tooFew > 1) {
        int middle = (tooFew + enough) >>> 1;
        if (will.test(middle)) {
          enough = middle;
        } else {
          tooFew = middle;
        }
      }
      return enough;
    }
  }
}
