package dev.wordmill.job.internal.timing;

import dev.wordmill.job.format.TimePart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Looks at the markers of one job's tasks in this JVM, from a thread of its own. The time since the
 * last look is shared equally among them, so that their counters add up to wall time.
 */
public final class PartSampler {
  private static final long INTERVAL_NANOS = 10_000_000;

  /** The samplers that are running. It is also the lock for their tasks. */
  private static final Map<JobID, PartSampler> RUNNING = new HashMap<>();

  private final List<TimedTask> tasks = new ArrayList<>();

  PartSampler() {}

  /** Times the task of the calling thread, until that thread ends or starts another task. */
  public static void watch(TaskAttemptContext task, TimePart first) {
    PartMarker marker = PartMarker.ofThisThread();
    marker.enter(first);
    TimedTask timed = new TimedTask(task, Thread.currentThread(), marker);
    JobID job = timed.id.getJobID();
    synchronized (RUNNING) {
      PartSampler sampler = RUNNING.get(job);
      if (sampler == null) {
        sampler = new PartSampler();
        sampler.start(job);
        RUNNING.put(job, sampler);
      }
      sampler.add(timed);
    }
  }

  /** Says that the calling thread runs this task's combiner. */
  public static void watchCombiner(TaskAttemptContext task) {
    synchronized (RUNNING) {
      PartSampler sampler = RUNNING.get(task.getTaskAttemptID().getJobID());
      if (sampler != null) {
        for (TimedTask timed : sampler.tasks) {
          if (timed.id.equals(task.getTaskAttemptID())) {
            timed.combinesOn(PartMarker.ofThisThread());
          }
        }
      }
    }
  }

  void add(TimedTask task) {
    tasks.removeIf(earlier -> earlier.thread.equals(task.thread));
    tasks.add(task);
  }

  /** Shares out the time, and returns whether any task is left. */
  boolean sample(long elapsedNanos) {
    tasks.removeIf(task -> !task.thread.isAlive());
    for (TimedTask task : tasks) {
      task.add(elapsedNanos / tasks.size());
    }
    return !tasks.isEmpty();
  }

  private void start(JobID job) {
    long started = System.nanoTime();
    Thread thread = new Thread(() -> run(job, started), "wordmill-time-parts");
    thread.setDaemon(true);
    thread.start();
  }

  private void run(JobID job, long started) {
    long last = started;
    while (true) {
      LockSupport.parkNanos(INTERVAL_NANOS);
      long now = System.nanoTime();
      synchronized (RUNNING) {
        if (Thread.currentThread().isInterrupted() || !sample(now - last)) {
          RUNNING.remove(job);
          return;
        }
      }
      last = now;
    }
  }
}
