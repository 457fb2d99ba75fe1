package dev.wordmill.job.internal.timing;

import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.format.WordCounter;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.jspecify.annotations.Nullable;

/**
 * One task's time in each part. Its counters are always up to date, since Hadoop calls none of our
 * code after a map task's last spill.
 */
final class TimedTask {
  final TaskAttemptID id;
  final Thread thread;
  private final PartMarker marker;
  private final Map<TimePart, Counter> counters = new EnumMap<>(TimePart.class);
  private final Map<TimePart, Long> nanos = new EnumMap<>(TimePart.class);
  private @Nullable PartMarker combiner;

  TimedTask(TaskAttemptContext task, Thread thread, PartMarker marker) {
    id = task.getTaskAttemptID();
    this.thread = thread;
    this.marker = marker;
    for (TimePart part : TimePart.values()) {
      if (part != TimePart.START_UP) {
        // A group of their own would have Hadoop search every jar for its display name.
        counters.put(part, task.getCounter(WordCounter.class.getName(), part.counter()));
      }
    }
  }

  /** Names the marker of the thread that runs the combiner, which may be Hadoop's spill thread. */
  void combinesOn(PartMarker marker) {
    combiner = marker;
  }

  /** Adds time to the part that the task is in now. */
  void add(long elapsedNanos) {
    TimePart part = part();
    Counter counter = counters.get(part);
    if (counter != null) {
      long total = nanos.getOrDefault(part, 0L) + elapsedNanos;
      nanos.put(part, total);
      counter.setValue(TimeUnit.NANOSECONDS.toMillis(total));
    }
  }

  /** The spill thread's work counts only while the task waits for it. */
  private TimePart part() {
    TimePart own = marker.part();
    boolean waitsForCombiner =
        own == TimePart.SORT
            && combiner != null
            && combiner.part() == TimePart.COMBINE
            && thread.getState() == Thread.State.WAITING;
    return waitsForCombiner ? TimePart.COMBINE : own;
  }
}
