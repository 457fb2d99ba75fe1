package dev.wordmill.cli.terminal;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;

/** Listens to the local runner's log, the only place where it says why a job failed. */
public final class HadoopLog extends AppenderSkeleton {
  private static final CompletableFuture<Throwable> FAILURE = new CompletableFuture<>();

  /** For {@code log4j.properties}. */
  public HadoopLog() {}

  /** Shows the whole log on standard error. */
  public static void show() {
    Logger.getRootLogger().setLevel(Level.INFO);
    Logger.getRootLogger()
        .addAppender(
            new ConsoleAppender(
                new PatternLayout("%r %p %c{2}: %m%n"), ConsoleAppender.SYSTEM_ERR));
    for (String heard :
        List.of(
            "mapred.LocalJobRunner",
            "ipc.Client",
            "io.retry.RetryInvocationHandler",
            "hdfs.DataStreamer",
            "hdfs.DFSClient")) {
      Logger.getLogger("org.apache.hadoop." + heard).setAdditivity(true);
    }
  }

  /** The root cause of a local job's failure, which is logged just after the job has ended. */
  static Throwable causeOr(Throwable fallback) {
    Throwable cause = FAILURE.completeOnTimeout(fallback, 1, TimeUnit.SECONDS).join();
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause;
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      FAILURE.complete(event.getThrowableInformation().getThrowable());
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {}
}
