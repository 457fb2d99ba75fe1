package dev.wordmill.planner;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A named kind of node, with its plan. */
public record Offer(String name, Plan plan) {
  /**
   * Those that meet the deadline come first, and among them the cheapest; among the others, the
   * fastest.
   */
  public static final Comparator<Offer> RANK =
      Comparator.comparing((Offer offer) -> offer.plan.chosen().outcome())
          .thenComparingDouble(
              offer ->
                  offer.plan.feasible()
                      ? offer.plan.prediction().cost()
                      : offer.plan.prediction().wallSeconds());

  /** The planner's job on this hardware, for a deadline. */
  public static Offer of(
      String name,
      Planner planner,
      Hardware hardware,
      @Nullable CombinerMode mode,
      double deadline) {
    try {
      return new Offer(
          name,
          Plan.of(
              new Planner(planner.profile(), hardware, planner.work(), planner.tuning()),
              mode,
              0,
              deadline));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("for the kind of node " + name + ", " + e.getMessage(), e);
    }
  }
}
