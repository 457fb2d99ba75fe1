package dev.wordmill.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.run.JobFailedException;
import dev.wordmill.storage.Reasons;
import dev.wordmill.storage.Shutdown;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.TokenizerException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.net.UnknownHostException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.util.DiskChecker.DiskErrorException;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns what a command throws into one line and an exit status. A {@link UsageException} is wrong
 * usage. An {@link IOException}, {@link IllegalArgumentException} or {@link TokenizerException} is
 * a failure whose message is for users. Anything else is a bug, unless Hadoop threw it.
 */
public final class Failures {
  private final Terminal terminal;
  private final boolean verbose;
  private final HadoopLog log;

  private Failures(Terminal terminal, boolean verbose, HadoopLog log) {
    this.terminal = terminal;
    this.verbose = verbose;
    this.log = log;
  }

  public static int wrongUsage(ParameterException e, Terminal terminal) {
    PrintStream err = terminal.err();
    err.println("wordmill: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, new PrintWriter(err, true, UTF_8));
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  /** Runs the command that was parsed, and returns its exit status. */
  public static int guard(ParseResult parsed, Terminal terminal, boolean verbose) {
    try (HadoopLog log = new HadoopLog(terminal, verbose)) {
      return new Failures(terminal, verbose, log).execute(parsed);
    }
  }

  private int execute(ParseResult parsed) {
    try {
      int status = new RunLast().execute(parsed);
      return terminal.out().checkError()
          ? failed(new IOException("cannot write to standard output; is its disk full?"))
          : status;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof UsageException wrong) {
        return wrongUsage(new ParameterException(e.getCommandLine(), wrong.getMessage()), terminal);
      }
      return failed(Objects.requireNonNullElse(e.getCause(), e));
    } catch (Error e) { // Hadoop reports a failed local write as an FSError.
      return failed(e);
    }
  }

  private int failed(Throwable failure) {
    if (Shutdown.isUnderWay()) {
      return ExitCode.SOFTWARE; // A signal caused the failure, and the JVM exits with its status.
    }
    if (verbose) {
      failure.printStackTrace(terminal.err());
    }
    terminal.note(describe(failure).replaceAll("\\s*\\R\\s*", " "));
    return ExitCode.SOFTWARE;
  }

  private String describe(Throwable failure) {
    if (failure instanceof JobFailedException) {
      Throwable cause = log.causeOr(failure);
      return cause instanceof JobFailedException
          ? String.valueOf(cause.getMessage())
          : "the job failed: " + describe(cause);
    } else if (failure instanceof DiskErrorException) {
      return "the disk of TMPDIR is full; free some space, or set it to a folder on another";
    } else if (failure instanceof NoSuchFileException e) {
      return e.getFile() + " does not exist";
    } else if (failure instanceof FileSystemException e) {
      return Reasons.withFile(e);
    } else if (failure instanceof OutOfMemoryError) {
      return "out of memory (%s); give the JVM more, as in WORDMILL_OPTS=-Xmx4g, or raise ulimit"
          .formatted(failure.getMessage());
    } else if (failure instanceof ClassNotFoundException) {
      return "a file system, codec or other class that the configuration names is not installed: "
          + failure.getMessage();
    } else if (String.valueOf(failure.getMessage()).contains("Client cannot authenticate via")) {
      return "the cluster needs a Kerberos ticket; get one with kinit, and keep it in a file, as KRB5CCNAME=FILE:/path does";
    } else if (failure instanceof UnknownHostException) {
      return "there is no such host: " + failure.getMessage();
    } else if (failure instanceof NumberFormatException) {
      return "a Hadoop property is not a number; check -D and the cluster's files. "
          + failure.getMessage();
    } else if (failure instanceof UnsatisfiedLinkError) {
      return "a native library cannot be loaded; TMPDIR must allow programs to run. "
          + failure.getMessage();
    }
    String message = failure.getMessage();
    boolean forUsers =
        failure instanceof IOException
            || failure instanceof IllegalArgumentException
            || failure instanceof TokenizerException;
    Throwable cause = failure.getCause();
    if (cause != null && (!forUsers || cause.toString().equals(message))) {
      return describe(cause); // The outer exception is only a wrapper.
    } else if (forUsers && message != null) {
      return failure instanceof IOException e ? Reasons.of(e) : message;
    }
    return thrownByHadoop(failure)
        ? "Hadoop refused its configuration (%s); check -D and the cluster's files"
            .formatted(requireNonNullElse(message, failure))
        : "internal error: " + failure + "; --verbose shows where";
  }

  /** Hadoop may throw any kind of exception for a bad property, so look at who threw it. */
  private static boolean thrownByHadoop(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .map(StackTraceElement::getClassName)
        .filter(name -> name.startsWith("org.apache.hadoop.") || name.startsWith("dev.wordmill."))
        .limit(1)
        .anyMatch(name -> name.startsWith("org."));
  }
}
