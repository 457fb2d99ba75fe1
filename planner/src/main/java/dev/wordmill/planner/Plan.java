package dev.wordmill.planner;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.cluster.TaskMemory;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Sizing;
import dev.wordmill.storage.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A capacity plan for one kind of node: a cluster size and a prediction for each combiner mode, and
 * the mode that is recommended.
 *
 * @param modes the sizing for each combiner mode that the profile has
 * @param modeFixed whether the user chose the mode
 * @param deadline in seconds, or 0 for none
 */
public record Plan(
    Planner planner, Sizing chosen, List<Sizing> modes, boolean modeFixed, double deadline) {
  /** Another mode is recommended only if it costs less than this share of the default mode. */
  public static final double WORTH_CHANGING = 0.95;

  /**
   * Finds the nodes for a deadline if there is one, and else the time on so many nodes.
   *
   * @param mode null for the cheapest
   * @param nodes 0 for as many as were calibrated
   */
  public static Plan of(Planner planner, @Nullable CombinerMode mode, int nodes, double deadline) {
    Profile profile = planner.profile();
    Function<CombinerMode, Sizing> answer =
        each ->
            deadline > 0
                ? Sizing.within(planner, each, deadline)
                : Sizing.ofNodes(planner, each, nodes > 0 ? nodes : profile.nodes());
    List<Sizing> modes = profile.modes().stream().map(answer).toList();
    if (mode != null || modes.isEmpty()) {
      return new Plan(
          planner,
          answer.apply(requireNonNullElse(mode, Collections.max(profile.costs().keySet()))),
          modes,
          true,
          deadline);
    }
    Sizing best = Collections.min(modes, Sizing.RANK);
    Sizing chosen =
        modes.stream()
            .filter(
                usual ->
                    usual.prediction().combiner() == CombinerMode.IN_MAPPER
                        && usual.outcome() == best.outcome()
                        && best.rankingCost() >= WORTH_CHANGING * usual.rankingCost())
            .findFirst()
            .orElse(best);
    return new Plan(planner, chosen, modes, false, deadline);
  }

  /** The best mode by its figures alone, with no preference for the default. */
  public Sizing best() {
    return Collections.min(modes, Sizing.RANK);
  }

  public boolean feasible() {
    return chosen.feasible();
  }

  public Prediction prediction() {
    return chosen.prediction();
  }

  /** The options that make {@code count} run as predicted. */
  public String settings() {
    Prediction job = prediction();
    List<String> options =
        new ArrayList<>(List.of("--combiner " + job.combiner(), "--reducers " + job.reducers()));
    if (job.onYarn() || planner.tuning().splitBytes() > 0) {
      options.add("--split-size " + job.splitBytes());
    }
    Map<Property, Object> properties = new LinkedHashMap<>();
    if (!job.onYarn()) {
      properties.put(JobProperty.LOCAL_MAPS, job.slots());
    } else {
      long container = job.containerBytes() >> 20;
      String heap = "-Xmx" + (long) (TaskMemory.HEAP_SHARE * (double) container) + "m";
      properties.put(JobProperty.MAP_CONTAINER_MB, container);
      properties.put(JobProperty.REDUCE_CONTAINER_MB, container);
      properties.put(JobProperty.MAP_JVM, heap);
      properties.put(JobProperty.REDUCE_JVM, heap);
      properties.put(JobProperty.SLOW_START, planner.tuning().slowStart());
    }
    properties.forEach((property, value) -> options.add("-D " + property.key() + "=" + value));
    return String.join(" ", options);
  }
}
