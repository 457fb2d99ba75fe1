package dev.wordmill.cluster;

import java.io.IOException;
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

/**
 * The threads of a job on the local runner, so that they can be stopped. Hadoop calls a killed job
 * complete while its tasks still run, and they would make their folders again after the clean-up.
 */
final class LocalThreads extends ThreadGroup {
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(20);

  /** The one daemon thread of a task that writes files. */
  private static final String SPILLER = "SpillThread";

  LocalThreads() {
    super("wordmill");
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
    long deadline = System.nanoTime() + STOP_TIMEOUT.toNanos();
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
