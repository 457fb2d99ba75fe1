package dev.wordmill.job.internal.client;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.LocalCluster;
import dev.wordmill.cluster.ProgressLines;
import dev.wordmill.cluster.history.TaskSpans;
import dev.wordmill.input.InputException;
import dev.wordmill.job.internal.handover.TaskNotes;
import dev.wordmill.job.run.JobFailedException;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;

/**
 * Submits a job and follows it to its end. The stock client would look only every five seconds. The
 * job is killed when the scratch is closed.
 */
public final class JobWatch {
  /**
   * How a successful job went.
   *
   * @param mapSeconds from submission to the end of the last map task
   * @param mapCpuSeconds this process's CPU time meanwhile
   * @param laterSeconds from there to the job's end
   * @param counters none if the cluster no longer answered
   * @param spans null in that case too, and on the local runner
   */
  public record Outcome(
      double mapSeconds,
      double mapCpuSeconds,
      double laterSeconds,
      Counters counters,
      @Nullable TaskSpans spans) {}

  private static final double MAP_SHARE = 0.85;
  private static final int REPORT_MILLIS = 100;

  private final Job job;
  private final TaskNotes notes;
  private final Workspace space;
  private final Cluster cluster;
  private final ProgressLines news;
  private volatile boolean skipKill;
  private long mapsEnded;
  private long cpuAfterMaps = -1;

  JobWatch(Cluster cluster, Job job, TaskNotes notes, Workspace space, ProgressLines news) {
    this.news = news;
    this.job = job;
    this.notes = notes;
    this.space = space;
    this.cluster = cluster;
  }

  Outcome run(Scratch scratch, DoubleConsumer progress) throws IOException, InterruptedException {
    scratch.unlessStopped(() -> submit(scratch));
    long submitted = System.nanoTime();
    mapsEnded = submitted;
    long cpuBeforeMaps = LocalCluster.cpuMillis();
    news.submitted(job);
    try {
      follow(progress);
    } catch (InputException | JobFailedException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (cluster.inProcess()) {
        throw e;
      }
      checkOutputFiles(e);
    }
    boolean answers = !skipKill;
    skipKill = !cluster.inProcess(); // Asking a cluster again could take half a minute.
    double laterSeconds = (System.nanoTime() - mapsEnded) / 1e9;
    Counters counters = answers ? counters() : new Counters();
    return new Outcome(
        (mapsEnded - submitted) / 1e9,
        Math.max(0, cpuAfterMaps - cpuBeforeMaps) / 1e3,
        laterSeconds,
        counters,
        cluster.inProcess() || counters.countCounters() == 0 ? null : spans());
  }

  private Job submit(Scratch scratch) throws IOException {
    Closeable kill;
    try {
      kill = cluster.submit(job);
    } catch (ClassNotFoundException e) {
      throw new IOException("the configuration names a missing class: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the run was stopped");
    }
    space.occupy();
    scratch.onClose(job::close);
    scratch.onClose(
        () -> {
          if (!skipKill) {
            kill.close();
          }
        });
    return job;
  }

  private void follow(DoubleConsumer progress) throws IOException, InterruptedException {
    long pause = cluster.pollInterval().toMillis();
    for (long waited = pause; !job.isComplete(); waited += pause) {
      Thread.sleep(pause);
      float maps = job.mapProgress();
      if (maps < 1) {
        mapsEnded = System.nanoTime();
        cpuAfterMaps = -1;
      } else if (cpuAfterMaps < 0) {
        cpuAfterMaps = LocalCluster.cpuMillis();
      }
      if (waited % REPORT_MILLIS == 0) {
        progress.accept(MAP_SHARE * maps + (1 - MAP_SHARE) * job.reduceProgress());
        throwIfTaskFailed();
        news.running(job);
      }
    }
    if (!job.isSuccessful()) {
      throwIfTaskFailed();
      news.tellRetries(job);
      throw new JobFailedException(job.getJobID() + " failed; " + cluster.diagnosis(job));
    }
  }

  /**
   * Decides from the job's files how it ended, after contact was lost, and returns normally only if
   * all its counts are written. An application master answers for only five seconds after its job,
   * and a cluster may have no history server.
   */
  private void checkOutputFiles(Exception lostContact) throws IOException {
    skipKill = true;
    Path counts = space.draft();
    try {
      FileSystem fs = counts.getFileSystem(job.getConfiguration());
      if (fs.exists(new Path(counts, FileOutputCommitter.SUCCEEDED_FILE_NAME))) {
        return;
      }
      throwIfTaskFailed();
      // A job that fails removes its unfinished files.
      if (fs.exists(counts) && fs.listStatus(counts).length == 0) {
        throw new JobFailedException(
            job.getJobID() + " failed, and the cluster no longer says why; see its logs");
      }
    } catch (InputException | JobFailedException e) {
      throw e;
    } catch (IOException e) {
      lostContact.addSuppressed(e);
    }
    throw new IOException(
        "lost contact with %s, which may still run; if it succeeds, its counts and _SUCCESS will be in %s"
            .formatted(job.getJobID(), space.keep()),
        lostContact);
  }

  private Counters counters() throws InterruptedException {
    try {
      Counters counters = requireNonNullElse(job.getCounters(), new Counters());
      news.tellRetries(job);
      return counters;
    } catch (IOException | RuntimeException lostContact) {
      return new Counters();
    }
  }

  private @Nullable TaskSpans spans() throws InterruptedException {
    try {
      TaskSpans spans = TaskSpans.of(job);
      return spans.reducers().isEmpty() ? null : spans;
    } catch (IOException | RuntimeException lostContact) {
      return null;
    }
  }

  private void throwIfTaskFailed() throws IOException {
    String failure = notes.failure();
    if (failure != null) {
      throw new InputException(failure);
    }
  }
}
