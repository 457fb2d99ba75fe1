package dev.wordmill.cluster.history;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskType;

/** When a cluster ran each task of a job, by the application master's clock. */
public record TaskSpans(List<Span> maps, List<Span> reducers) {
  /** From the launch of a task's container to the task's end. */
  public record Span(long startMillis, long endMillis) {}

  /** Asks the cluster about a job that has succeeded. */
  public static TaskSpans of(Job job) throws IOException, InterruptedException {
    return new TaskSpans(spans(job, TaskType.MAP), spans(job, TaskType.REDUCE));
  }

  private static List<Span> spans(Job job, TaskType type) throws IOException, InterruptedException {
    return Stream.of(job.getTaskReports(type))
        .map(task -> new Span(task.getStartTime(), task.getFinishTime()))
        .filter(span -> 0 < span.startMillis && span.startMillis <= span.endMillis)
        .toList();
  }

  /** The mean number of map tasks that ran, while any did. */
  public double mapsAtOnce() {
    return atOnce(maps);
  }

  public double reducersAtOnce() {
    return atOnce(reducers);
  }

  /** The time in which a reducer ran and no map task did. */
  public double secondsOfReducersAlone() {
    List<Span> all = Stream.concat(maps.stream(), reducers.stream()).toList();
    return (coveredMillis(all) - coveredMillis(maps)) / 1e3;
  }

  private static double atOnce(List<Span> spans) {
    double total = spans.stream().mapToLong(span -> span.endMillis - span.startMillis).sum();
    return total == 0 ? 1 : total / coveredMillis(spans);
  }

  private static long coveredMillis(List<Span> spans) {
    long covered = 0;
    long reached = 0;
    for (Span span : spans.stream().sorted(Comparator.comparingLong(Span::startMillis)).toList()) {
      covered += Math.max(0, span.endMillis - Math.max(reached, span.startMillis));
      reached = Math.max(reached, span.endMillis);
    }
    return covered;
  }
}
