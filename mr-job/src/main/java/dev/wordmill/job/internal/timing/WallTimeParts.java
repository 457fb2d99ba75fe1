package dev.wordmill.job.internal.timing;

import dev.wordmill.cluster.history.TaskSpans;
import dev.wordmill.job.format.TimePart;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the tasks' counters into parts of the job's wall time. */
public final class WallTimeParts {
  private static final List<TimePart> OF_MAPS =
      List.of(TimePart.READ, TimePart.TOKENIZE, TimePart.SORT, TimePart.COMBINE);
  private static final List<TimePart> OF_REDUCERS = List.of(TimePart.REDUCE, TimePart.WRITE);

  private final Map<TimePart, Double> seconds = new EnumMap<>(TimePart.class);

  /** Takes the counters as they are, which is wall time if all the tasks ran in one JVM. */
  public WallTimeParts(Map<String, Long> counters) {
    for (TimePart part : TimePart.values()) {
      seconds.put(part, counters.getOrDefault(part.counter(), 0L) / 1e3);
    }
  }

  /**
   * Divides a cluster's times by the mean number of tasks that ran at once. Reducers may start
   * early and wait for the maps, so they get only the time in which no map ran.
   */
  public WallTimeParts onCluster(TaskSpans tasks) {
    scale(OF_MAPS, 1 / tasks.mapsAtOnce());
    scale(OF_REDUCERS, 1 / tasks.reducersAtOnce());
    scale(List.of(TimePart.SHUFFLE), 1 / tasks.reducersAtOnce());
    limit(OF_REDUCERS, tasks.secondsOfReducersAlone());
    limit(List.of(TimePart.SHUFFLE), tasks.secondsOfReducersAlone() - sum(OF_REDUCERS));
    return this;
  }

  /**
   * The seconds of each part by its ID, which add up to {@code wallSeconds}.
   *
   * @param publishSeconds the client's time to move the finished counts to their place
   */
  public Map<String, Double> of(double wallSeconds, double publishSeconds) {
    List<TimePart> all = List.of(TimePart.values());
    seconds.merge(TimePart.WRITE, publishSeconds, Double::sum);
    limit(all, wallSeconds);
    seconds.put(TimePart.START_UP, Math.max(0, wallSeconds - sum(all)));
    Map<String, Double> byId = new LinkedHashMap<>();
    seconds.forEach((part, value) -> byId.put(part.id(), value));
    return byId;
  }

  private void limit(List<TimePart> parts, double most) {
    double sum = sum(parts);
    if (sum > 0 && sum > most) {
      scale(parts, Math.max(0, most) / sum);
    }
  }

  private void scale(List<TimePart> parts, double factor) {
    for (TimePart part : parts) {
      seconds.put(part, seconds.getOrDefault(part, 0.0) * factor);
    }
  }

  private double sum(List<TimePart> parts) {
    double sum = 0;
    for (TimePart part : parts) {
      sum += seconds.getOrDefault(part, 0.0);
    }
    return sum;
  }
}
