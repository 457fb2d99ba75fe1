package dev.wordmill.planner.page;

import static java.util.stream.Collectors.toCollection;

import dev.wordmill.planner.Plan;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Sizing;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** How time and cost change with the number of nodes, in every mode, where the job has room. */
record PlanCharts(Plan plan) {

  List<Section> sections() {
    int knee = Sizing.knee(plan.planner(), plan.prediction().combiner());
    IntSummaryStatistics own =
        plan.modes().stream()
            .filter(mode -> !mode.fitsNowhere() || mode.equals(plan.chosen()))
            .mapToInt(mode -> mode.prediction().nodes())
            .summaryStatistics();
    int least = Math.max(1, Math.min(knee, own.getMin() / 8));
    int most = Math.min(Sizing.mostNodes(plan.planner()), Math.max(2 * knee, 8 * own.getMax()));
    List<Prediction> all =
        plan.modes().stream()
            .map(Sizing::prediction)
            .flatMap(
                mode ->
                    IntStream.concat(
                            IntStream.iterate(least, n -> n <= most, n -> 2 * n),
                            IntStream.of(mode.nodes()))
                        .filter(nodes -> nodes <= most)
                        .distinct()
                        .mapToObj(nodes -> Sizing.ofNodes(plan.planner(), mode.combiner(), nodes)))
            .filter(size -> size.feasible() || !plan.feasible())
            .map(Sizing::prediction)
            .toList();
    List<Point> times = points(all, p -> p.wallSeconds() / 60);
    if (plan.deadline() > 0) {
      IntStream.of(least, most)
          .forEach(
              nodes ->
                  times.add(new Point("deadline", "", nodes, Estimate.of(plan.deadline() / 60))));
    }
    boolean priced = plan.planner().hardware().price() > 0;
    return List.of(
        Section.of(
            "Time against nodes",
            "With the interval. Past %s, twice as many save less than a quarter of the time of --combiner %s."
                .formatted(knee == 1 ? "one node" : knee + " nodes", plan.prediction().combiner()),
            new Chart(Chart.Kind.CURVES, "nodes", "minutes", true, times)),
        Section.of(
            "Cost against nodes",
            "With the interval.",
            new Chart(
                Chart.Kind.CURVES,
                "nodes",
                priced ? "cost" : "node-hours",
                true,
                points(all, Prediction::expense))));
  }

  private List<Point> points(List<Prediction> all, ToDoubleFunction<Prediction> value) {
    return all.stream()
        .map(
            p ->
                new Point(
                    p.combiner().toString(),
                    p.equals(plan.prediction()) ? "this plan" : "",
                    p.nodes(),
                    new Estimate(p.wallSeconds(), p.wallSecondsLow(), p.wallSecondsHigh())
                        .map(seconds -> seconds / p.wallSeconds() * value.applyAsDouble(p))))
        .collect(toCollection(ArrayList::new));
  }
}
