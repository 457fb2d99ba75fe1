package dev.wordmill.planner;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Sizing;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A row of {@code --node-types}, with the plan for a cluster of such nodes. */
public record Offer(String name, Plan plan) {
  public static final Comparator<Offer> RANK =
      Comparator.comparing(offer -> offer.plan.chosen(), Sizing.RANK);

  /** Plans the same job on other hardware, for a deadline. */
  public static Offer of(
      String name,
      Planner planner,
      Hardware hardware,
      @Nullable CombinerMode mode,
      double deadline) {
    try {
      return new Offer(name, Plan.of(planner.withHardware(hardware), mode, 0, deadline));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("for the kind of node " + name + ", " + e.getMessage(), e);
    }
  }
}
