package dev.wordmill.cli.terminal;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;

/**
 * Listens to Hadoop's log while a command runs. It is the only place where the local runner says
 * why a job failed, and where a client says that it is trying again. log4j's root logger is global,
 * so runs that overlap in one JVM see each other's events. Closing restores the logger.
 */
final class HadoopLog extends AppenderSkeleton implements AutoCloseable {
  private static final String LOCAL_RUNNER = "org.apache.hadoop.mapred.LocalJobRunner";

  /** {@code log4j.properties} keeps these loggers on while the rest of the log is off. */
  private static final List<String> CLIENTS =
      List.of(
          "org.apache.hadoop.ipc.Client",
          "org.apache.hadoop.io.retry.RetryInvocationHandler",
          "org.apache.hadoop.hdfs.DataStreamer",
          "org.apache.hadoop.hdfs.DFSClient");

  private final Terminal terminal;
  private final boolean verbose;
  private final Retries retries;
  private final CompletableFuture<Throwable> failure = new CompletableFuture<>();
  private final Logger root = Logger.getRootLogger();
  private final Level previousLevel = root.getLevel();

  /** Attaches to the root logger. If {@code verbose}, it also copies the log to standard error. */
  HadoopLog(Terminal terminal, boolean verbose) {
    this.terminal = terminal;
    this.verbose = verbose;
    retries = new Retries(terminal);
    if (verbose) {
      setLayout(new PatternLayout("%r %p %c{2}: %m%n"));
      root.setLevel(Level.INFO);
    }
    root.addAppender(this);
  }

  /** The root cause of a local job's failure, which is logged just after the job has ended. */
  Throwable causeOr(Throwable fallback) {
    Throwable cause = failure.completeOnTimeout(fallback, 1, TimeUnit.SECONDS).join();
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause;
  }

  @Override
  protected void append(LoggingEvent event) {
    Throwable thrown =
        event.getThrowableInformation() == null
            ? null
            : event.getThrowableInformation().getThrowable();
    if (verbose) {
      terminal.err().print(layout.format(event));
      if (thrown != null) {
        thrown.printStackTrace(terminal.err());
      }
    }
    if (thrown != null && event.getLoggerName().equals(LOCAL_RUNNER)) {
      failure.complete(thrown);
    } else if (CLIENTS.contains(event.getLoggerName())) {
      retries.onLogMessage(String.valueOf(event.getRenderedMessage()));
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {
    root.removeAppender(this);
    if (verbose) {
      root.setLevel(previousLevel);
    }
  }
}
