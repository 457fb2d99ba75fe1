package dev.wordmill.planner.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.planner.Offer;
import dev.wordmill.planner.Plan;
import dev.wordmill.planner.calibrate.Histories;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Sizing;
import dev.wordmill.planner.model.Store;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.text.ByteSize;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * A plan as a page, for the browser and the terminal alike.
 *
 * @param offers the kinds of node in their rank, of which the plan is for the first; none if there
 *     is only one kind
 * @param replays the jobs that it was calibrated from, if it was
 */
public record PlanPage(Plan plan, List<Offer> offers, List<Histories.Replay> replays) {
  /** An interval that reaches further than this factor is no ground to buy on. */
  private static final double VAGUE = 2;

  /** A history that the model misses by more than this factor is not explained by it. */
  private static final double ILL_FITTING = 1.25;

  /** The plan for {@code --json}. */
  public JsonNode json() {
    ObjectNode fields = json(plan.chosen()).put("settings", plan.settings());
    fields
        .putPOJO("warnings", warnings())
        .putPOJO("basis", new Assumptions(plan).lines())
        .putPOJO("checks", plan.planner().profile().accuracy().checks());
    plan.modes().stream().map(PlanPage::json).forEach(fields.putArray("modes")::add);
    offers.stream()
        .map(offer -> json(offer.plan().chosen()).put("name", offer.name()))
        .forEach(fields.putArray("nodeTypes")::add);
    replays.stream().map(HistorySections::json).forEach(fields.putArray("histories")::add);
    return fields;
  }

  private static ObjectNode json(Sizing sizing) {
    return ((ObjectNode) Documents.toTree(sizing.prediction()))
        .put("feasible", sizing.feasible())
        .put("nodesLow", sizing.nodesLow())
        .put("nodesExpected", sizing.nodesExpected());
  }

  /** Reasons to doubt the plan. */
  public List<String> warnings() {
    Profile profile = plan.planner().profile();
    List<String> warnings = new ArrayList<>(profile.accuracy().warnings());
    profile.costs().keySet().stream()
        .sorted()
        .map(profile::impossibility)
        .filter(Objects::nonNull)
        .forEach(fault -> warnings.add("A mode is left out: " + fault + "."));
    Prediction job = plan.prediction();
    if (job.onYarn() && plan.planner().hardware().network() == profile.network()) {
      warnings.add(
          "Tasks of these histories waited for the network, so each link is taken to carry %s/s. Give --network if yours differ."
              .formatted(ByteSize.format((long) profile.network())));
    }
    if (plan.deadline() > 0 && plan.planner().isTooSmallForYarn()) {
      warnings.add(
          "Such a node has too little memory for YARN, so only one is considered; raise --memory.");
    }
    if (plan.planner().work().store() == Store.ERASURE_CODED && job.nodes() < Store.STRIPE_NODES) {
      warnings.add(
          "Hadoop's usual erasure code needs "
              + Store.STRIPE_NODES
              + " nodes, which is more than this plan has.");
    }
    for (Histories.Replay replay : replays) {
      double took = replay.job().history().wallSeconds();
      if (Math.abs(Math.log(replay.predicted().wallSeconds() / took)) > Math.log(ILL_FITTING)) {
        warnings.add(
            "The model gives %s for %s, which took %s. Look in its timeline for slow or late tasks before you rely on this plan."
                .formatted(
                    Figures.time(replay.predicted().wallSeconds()),
                    replay.job().history().jobId(),
                    Figures.time(took)));
      }
    }
    if (job.wallSecondsHigh() > VAGUE * job.wallSeconds()) {
      warnings.add(
          "This plan is only a guess: the time may be %s times as long. Calibrate on a quiet machine, from a larger sample or from more histories."
              .formatted(Figures.of(job.wallSecondsHigh() / job.wallSeconds())));
    }
    return warnings;
  }

  /** Its first sentence. */
  public String headline() {
    return answer().get(0);
  }

  private List<String> answer() {
    return new PlanSummary(plan, offers.isEmpty() ? "" : offers.get(0).name()).sentences();
  }

  public Page page(boolean withCharts) {
    List<String> findings = new ArrayList<>(answer());
    findings.addAll(warnings());
    if (plan.feasible()) {
      findings.add("Settings: " + plan.settings());
    }
    List<Section> sections = new ArrayList<>();
    if (!offers.isEmpty()) {
      sections.add(
          Section.of(
              "The kinds of node",
              plan.feasible()
                  ? "The cheapest that meets the deadline comes first. A cost is that of the job's own time."
                  : "None meets the deadline, so the fastest comes first.",
              offerTable()));
    }
    if (withCharts) {
      sections.addAll(new PlanCharts(plan).sections());
    }
    sections.add(Section.of("The combiner modes", "Each with its own best settings.", modeTable()));
    replays.forEach(replay -> sections.addAll(HistorySections.of(replay)));
    sections.add(Section.of("What this rests on", new Assumptions(plan).lines()));
    return new Page("Capacity plan", findings, sections);
  }

  private Grid offerTable() {
    Grid grid =
        Grid.of(
            "name",
            "cores",
            "memory",
            "nodes",
            "combiner",
            "wall time",
            "at most",
            "cost",
            "bottleneck",
            "does the job");
    for (Offer offer : offers) {
      Prediction job = offer.plan().prediction();
      Planner planner = offer.plan().planner();
      grid.add(
          offer.name(),
          planner.hardware().cores(),
          ByteSize.format(planner.hardware().memoryBytes()),
          job.nodes(),
          job.combiner(),
          Figures.time(job.wallSeconds()),
          Figures.time(job.wallSecondsHigh()),
          Figures.of(job.cost()),
          job.bottleneck(),
          !offer.plan().feasible() && planner.isTooSmallForYarn()
              ? "no, too little memory for YARN"
              : verdict(offer.plan().chosen()));
    }
    return grid;
  }

  private static String verdict(Sizing sizing) {
    return switch (sizing.outcome()) {
      case FITS -> "yes";
      case TOO_SLOW -> "no, too slow";
      case TOO_LITTLE_STORAGE -> "no, too little storage";
    };
  }

  private Grid modeTable() {
    Map<String, Function<Prediction, Object>> rows = new LinkedHashMap<>();
    rows.put("nodes", Prediction::nodes);
    rows.put("wall time", p -> Figures.time(p.wallSeconds()));
    rows.put("at least", p -> Figures.time(p.wallSecondsLow()));
    rows.put("at most", p -> Figures.time(p.wallSecondsHigh()));
    rows.put("start-up", p -> Figures.time(p.startupSeconds()));
    rows.put("map", p -> Figures.time(p.mapSeconds()));
    rows.put("shuffle", p -> Figures.time(p.shuffleSeconds()));
    rows.put("reduce", p -> Figures.time(p.reduceSeconds()));
    rows.put("bottleneck", Prediction::bottleneck);
    rows.put("map tasks", Prediction::mapTasks);
    rows.put("reducers", Prediction::reducers);
    rows.put("read remotely", p -> ByteSize.format(p.remoteBytes()));
    rows.put("shuffled", p -> ByteSize.format(p.shuffleBytes()));
    rows.put("distinct words", p -> Figures.of((double) p.distinctWords()));
    rows.put("output", p -> ByteSize.format(p.outputBytes()));
    rows.put("scratch disk", p -> ByteSize.format(p.scratchBytes()));
    rows.put("stored, with replicas", p -> ByteSize.format(p.storageBytes()));
    rows.put("on the fullest node", p -> ByteSize.format(p.nodeStorageBytes()));
    rows.put("node-hours", p -> Figures.of(p.nodeHours()));
    rows.put(
        "cost",
        p -> plan.planner().hardware().price() > 0 ? Figures.of(p.cost()) : "needs --price");
    List<Sizing> modes = plan.modes();
    Grid grid = Grid.of("combiner", modes.stream().map(mode -> mode.prediction().combiner()));
    if (!modes.stream().allMatch(Sizing::feasible)) {
      grid.add("does the job", modes.stream().map(PlanPage::verdict));
    }
    rows.forEach(
        (name, cell) ->
            grid.add(
                name,
                modes.stream()
                    .map(mode -> mode.fitsNowhere() ? "-" : cell.apply(mode.prediction()))));
    return grid;
  }
}
