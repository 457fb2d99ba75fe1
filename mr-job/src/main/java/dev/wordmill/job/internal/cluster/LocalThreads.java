package dev.wordmill.job.internal.cluster;

import dev.wordmill.job.internal.hadoop.Submission;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.FutureIO;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a job on the local runner. Hadoop calls a killed job complete while its tasks
 * still run, and they would make their folders again after the clean-up. The group is also the one
 * object of the client's that Hadoop lets a task reach, so it holds what the tasks share.
 */
final class LocalThreads extends ThreadGroup {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  /** The one daemon thread of a task that writes files. */
  private static final String SPILLER = "SpillThread";

  private volatile @Nullable TaskSetup setup;

  LocalThreads(TaskSetup setup) {
    super("wordmill");
    this.setup = setup;
  }

  TaskSetup setup() throws IOException {
    TaskSetup current = setup;
    if (current == null) {
      throw new InterruptedIOException("the job has ended");
    }
    return current;
  }

  /** JDK 17 never lets go of a thread group, so it must let go of the word lists. */
  void forgetSetup() {
    setup = null;
  }

  /** Submits the job so that its threads are in this group, and look for plug-ins as it does. */
  void submit(Job job) throws IOException {
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    CompletableFuture<Job> submitted = new CompletableFuture<>();
    PrivilegedExceptionAction<Job> submit =
        () -> {
          Submission.submit(job);
          return job;
        };
    Thread thread =
        new Thread(
            this,
            () -> {
              try {
                submitted.complete(user.doAs(submit));
              } catch (IOException | InterruptedException | RuntimeException | Error e) {
                submitted.completeExceptionally(e);
              }
            });
    thread.setDaemon(false);
    thread.setContextClassLoader(job.getConfiguration().getClassLoader());
    thread.start();
    try {
      submitted.join();
    } catch (CompletionException e) {
      FutureIO.raiseInnerCause(e);
    }
  }

  /** Interrupts the tasks until they have ended. One that ignores that is left after a while. */
  void end() {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (List<Thread> left = writers();
        !left.isEmpty() && System.nanoTime() < deadline;
        left = writers()) {
      left.forEach(Thread::interrupt);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }

  private List<Thread> writers() {
    Thread[] threads = new Thread[2 * activeCount() + 8];
    return Arrays.stream(threads, 0, enumerate(threads))
        .filter(thread -> !thread.isDaemon() || thread.getName().equals(SPILLER))
        .toList();
  }
}
