package dev.wordmill.cluster;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** Reports a running job in lines of text: its submission, waits, progress and retries. */
public final class ProgressLines {
  /** The least time between two lines. A short local job prints none. */
  private static final Duration ON_A_CLUSTER = Duration.ofSeconds(5);

  private static final Duration IN_PROCESS = Duration.ofSeconds(30);

  /** A line comes after this long even if nothing has changed. */
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

  private static final Duration USUAL_START = Duration.ofSeconds(15);

  private final Cluster cluster;
  private final Consumer<String> lines;
  private final boolean withProgress;
  private final TaskEvents events = new TaskEvents();
  private long lastTime;
  private String last = "";

  /** Without {@code withProgress}, the lines of percentages are left out. */
  public ProgressLines(Cluster cluster, Consumer<String> lines, boolean withProgress) {
    this.cluster = cluster;
    this.lines = lines;
    this.withProgress = withProgress;
  }

  public void submitted(Job job) {
    lastTime = System.nanoTime();
    String announcement = cluster.announcement(job);
    if (announcement != null) {
      lines.accept(announcement);
    }
  }

  public void running(Job job) throws IOException, InterruptedException {
    Duration quiet = Duration.ofNanos(System.nanoTime() - lastTime);
    if (quiet.compareTo(cluster.inProcess() ? IN_PROCESS : ON_A_CLUSTER) < 0) {
      return;
    }
    JobStatus status = job.getStatus();
    boolean waits = status.getState() == JobStatus.State.PREP;
    String line =
        waits
            ? waiting(status)
            : "map %.0f%% reduce %.0f%%"
                .formatted(100 * status.getMapProgress(), 100 * status.getReduceProgress());
    // A job that has failed or was killed says that it is at 100% too.
    if (status.isJobComplete()
        || status.getReduceProgress() >= 1
        || (waits && quiet.compareTo(USUAL_START) < 0)) {
      return;
    }
    if (!waits) {
      tellRetries(job);
    }
    if ((waits || withProgress) && (!line.equals(last) || quiet.compareTo(LONGEST_SILENCE) > 0)) {
      lines.accept(line);
      last = line;
      lastTime = System.nanoTime();
    }
  }

  private static String waiting(JobStatus status) {
    String why = Diagnostics.brief(status.getFailureInfo());
    return "waiting to start in the queue " + status.getQueue() + (why.isEmpty() ? "" : ": " + why);
  }

  /** Tells of each attempt that has failed since the last call, or whose output was lost. */
  public void tellRetries(Job job) throws IOException, InterruptedException {
    if (cluster.inProcess()) {
      return;
    }
    for (TaskCompletionEvent event :
        events.next(job, TaskCompletionEvent.Status.FAILED, TaskCompletionEvent.Status.OBSOLETE)) {
      lines.accept(
          "trying again after " + event.getTaskAttemptId() + ": " + TaskEvents.cause(job, event));
    }
  }
}
