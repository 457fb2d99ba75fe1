package dev.wordmill.planner.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.cluster.history.JobHistory.Task;
import dev.wordmill.planner.calibrate.Histories;
import dev.wordmill.planner.calibrate.PastJob;
import dev.wordmill.planner.model.Phases;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.text.ByteSize;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A job that has run: its tasks in time, and its phases beside what the model makes of them. */
final class HistorySections {
  /** Of each kind of task, the timeline draws this many at most. */
  private static final int MOST_DRAWN = 100;

  private HistorySections() {}

  static JsonNode json(Histories.Replay replay) {
    ObjectNode fields =
        JsonNodeFactory.instance.objectNode().put("jobId", replay.job().history().jobId());
    Phases took = replay.job().phases();
    fields
        .putPOJO("predicted", replay.predicted())
        .putObject("actual")
        .put("wallSeconds", took.total())
        .put("startupSeconds", took.startup())
        .put("mapSeconds", took.map())
        .put("shuffleSeconds", took.shuffle())
        .put("reduceSeconds", took.reduce())
        .put("shuffleBytes", replay.shuffleBytes())
        .put("distinctWords", replay.distinctWords())
        .put("outputBytes", replay.outputBytes());
    return fields;
  }

  static List<Section> of(Histories.Replay replay) {
    JobHistory history = replay.job().history();
    Prediction predicted = replay.predicted();
    Map<String, ToDoubleFunction<Phases>> phases = new LinkedHashMap<>();
    phases.put("start-up", Phases::startup);
    phases.put("map", Phases::map);
    phases.put("shuffle", Phases::shuffle);
    phases.put("reduce", Phases::reduce);
    phases.put("wall time", Phases::total);
    Phases took = replay.job().phases();
    Grid grid = Grid.of("figure", "predicted", "actual");
    List<Point> bars = new ArrayList<>();
    phases.forEach(
        (name, seconds) -> {
          grid.add(
              name,
              Figures.time(seconds.applyAsDouble(predicted.phases())),
              Figures.time(seconds.applyAsDouble(took)));
          bars.add(
              Point.bar("predicted", name, Estimate.of(seconds.applyAsDouble(predicted.phases()))));
          bars.add(Point.bar("actual", name, Estimate.of(seconds.applyAsDouble(took))));
        });
    grid.add(
        "shuffled",
        ByteSize.format(predicted.shuffleBytes()),
        ByteSize.format(replay.shuffleBytes()));
    grid.add(
        "distinct words",
        Figures.of((double) predicted.distinctWords()),
        Figures.of((double) replay.distinctWords()));
    grid.add(
        "output", ByteSize.format(predicted.outputBytes()), ByteSize.format(replay.outputBytes()));
    return List.of(
        Section.of(
            "The tasks of " + history.jobId(),
            "Map tasks: %s. Reducers: %s. Each is a line, in the order of their starts%s."
                .formatted(
                    history.maps().size(),
                    history.reducers().size(),
                    Math.max(history.maps().size(), history.reducers().size()) > MOST_DRAWN
                        ? "; up to " + MOST_DRAWN + " of each kind are drawn"
                        : ""),
            new Chart(Chart.Kind.SPANS, "tasks", "seconds", false, timeline(history))),
        Section.of(
            "The phases of " + history.jobId(),
            "The shuffle is the wait for pairs after the last map.",
            Chart.bars("seconds", bars)),
        Section.of(
            history.jobId() + ", predicted and actual",
            "With its own settings and hardware. The costs were fitted to it, so this shows only whether the model can describe it.",
            grid));
  }

  private static List<Point> timeline(JobHistory history) {
    List<Point> spans = new ArrayList<>();
    int row = 0;
    for (Task task : drawn(history.maps())) {
      spans.add(span("map", row++, task.start(), task.end()));
    }
    for (Task task : drawn(history.reducers())) {
      spans.add(span("wait and copy", row, task.start(), PastJob.copyEnd(task)));
      spans.add(span("reduce", row++, PastJob.copyEnd(task), task.end()));
    }
    return spans;
  }

  private static Point span(String series, int row, double start, double end) {
    return new Point(series, "", row, new Estimate(end - start, start, end));
  }

  /** Evenly from the first to the last. */
  private static List<Task> drawn(List<Task> tasks) {
    int count = Math.min(MOST_DRAWN, tasks.size());
    return IntStream.range(0, count)
        .mapToObj(i -> tasks.get((int) ((long) i * (tasks.size() - 1) / Math.max(1, count - 1))))
        .toList();
  }
}
