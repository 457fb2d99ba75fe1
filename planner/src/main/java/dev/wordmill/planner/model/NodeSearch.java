package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Searches for a number of nodes, by doubling and then bisection. Predictions are memoized. */
final class NodeSearch {
  /**
   * In small clusters an extra node may slow the job, as it brings in YARN or the network. So up to
   * here the search is linear.
   */
  private static final int TRIED_ONE_BY_ONE = 16;

  private final Planner planner;
  private final CombinerMode mode;
  private final Map<Integer, Prediction> known = new HashMap<>();

  NodeSearch(Planner planner, CombinerMode mode) {
    this.planner = planner;
    this.mode = mode;
  }

  Prediction at(int nodes) {
    return known.computeIfAbsent(nodes, n -> planner.predict(mode, n));
  }

  /** The numbers of nodes that are tried before bisection. */
  IntStream steps() {
    int most = Sizing.mostNodes(planner);
    return IntStream.iterate(1, n -> n < 2 * most, n -> n < TRIED_ONE_BY_ONE ? n + 1 : 2 * n)
        .map(n -> Math.min(n, most));
  }

  boolean hasRoom(Prediction prediction) {
    return planner.hardware().holds((double) prediction.nodeStorageBytes());
  }

  /** The fewest nodes that have room for the data and take at most this time, or 0. */
  int fewest(ToDoubleFunction<Prediction> time, double most) {
    IntPredicate suffices = nodes -> hasRoom(at(nodes)) && time.applyAsDouble(at(nodes)) <= most;
    int enough = steps().filter(suffices).findFirst().orElse(0);
    int tooFew = enough <= TRIED_ONE_BY_ONE ? enough - 1 : Integer.highestOneBit(enough - 1);
    while (enough - tooFew > 1) {
      int middle = (tooFew + enough) >>> 1;
      if (suffices.test(middle)) {
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
    return enough;
  }
}
