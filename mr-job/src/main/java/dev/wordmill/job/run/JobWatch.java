package dev.wordmill.job.run;

import dev.wordmill.job.TaskNotes;
import dev.wordmill.job.input.InputException;
import dev.wordmill.job.local.LocalEngine;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** Follows a submitted job to its end. The stock client would look only every five seconds. */
final class JobWatch {
  /** Seconds from submission to the end of the last map task, and from there to the job's end. */
  record Phases(double mapSeconds, double laterSeconds) {}

  private static final double MAP_SHARE = 0.85;

  private JobWatch() {}

  static Phases await(Job job, TaskNotes notes, DoubleConsumer progress)
      throws IOException, InterruptedException {
    boolean local = LocalEngine.isLocal(job.getConfiguration());
    long submitted = System.nanoTime();
    long mapsEnded = submitted;
    for (int looks = 1; !job.isComplete(); looks++) {
      Thread.sleep(local ? 4 : 200);
      float maps = job.mapProgress();
      mapsEnded = maps < 1 ? System.nanoTime() : mapsEnded;
      if (!local || looks % 25 == 0) {
        progress.accept(MAP_SHARE * maps + (1 - MAP_SHARE) * job.reduceProgress());
        throwIfNoted(notes);
      }
    }
    if (!job.isSuccessful()) {
      throwIfNoted(notes);
      throw new JobFailedException(
          job.getJobID() + " failed; " + (local ? "its log says why" : diagnosis(job)));
    }
    return new Phases((mapsEnded - submitted) / 1e9, (System.nanoTime() - mapsEnded) / 1e9);
  }

  private static String diagnosis(Job job) throws IOException, InterruptedException {
    String why = job.getStatus().getFailureInfo();
    for (TaskCompletionEvent event : job.getTaskCompletionEvents(0, 1000)) {
      if (event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
        why = String.join("\n", job.getTaskDiagnostics(event.getTaskAttemptId()));
      }
    }
    return why.strip().lines().findFirst().orElse("") + "; see " + job.getTrackingURL();
  }

  private static void throwIfNoted(TaskNotes notes) throws IOException {
    String failure = notes.failure();
    if (failure != null) {
      throw new InputException(failure);
    }
  }

  /** Ends the job if it still runs, and gives its tasks a moment to stop. */
  static void stop(Job job) throws IOException {
    if (!job.isComplete()) {
      job.killJob();
      for (int i = 0; i < 100 && !job.isComplete(); i++) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
      }
    }
  }
}
