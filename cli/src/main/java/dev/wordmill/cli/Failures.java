package dev.wordmill.cli;

import dev.wordmill.job.run.JobFailedException;
import dev.wordmill.tokenizers.TokenizerException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.apache.hadoop.fs.FSError;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns what a command throws into one line and an exit status. A {@link ParameterException} is
 * wrong usage. An {@link IOException}, {@link IllegalArgumentException} or {@link
 * TokenizerException} is a failure whose message is for users. Anything else is a bug.
 */
final class Failures {
  private static final String DISK_FULL =
      "(?s)(?!cannot write).*(No space left|valid local directory).*";

  private Failures() {}

  static int wrongUsage(ParameterException e) {
    System.err.println("wordmill: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, System.err);
    System.err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  static int guard(ParseResult parsed, boolean verbose) {
    try {
      int status = new RunLast().execute(parsed);
      return System.out.checkError()
          ? failed(new IOException("cannot write to standard output; is its disk full?"), verbose)
          : status;
    } catch (ExecutionException e) {
      return failed(Objects.requireNonNullElse(e.getCause(), e), verbose);
    } catch (Error e) { // Hadoop reports a failed local write as one.
      return failed(e, verbose);
    }
  }

  private static int failed(Throwable failure, boolean verbose) {
    if (verbose) {
      failure.printStackTrace(System.err);
    }
    Notes.print(describe(failure).replaceAll("\\s*\\R\\s*", " "));
    return ExitCode.SOFTWARE;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof JobFailedException) {
      Throwable cause = HadoopLog.causeOr(failure);
      return cause instanceof JobFailedException
          ? String.valueOf(cause.getMessage())
          : "the job failed: " + describe(cause);
    } else if (String.valueOf(failure.getMessage()).matches(DISK_FULL)) {
      return "the disk of the output or of TMPDIR is full; free some space, or name a folder on another";
    } else if ((failure instanceof UncheckedIOException || failure instanceof FSError)
        && failure.getCause() != null) {
      return describe(failure.getCause());
    } else if (failure instanceof NoSuchFileException e) {
      return e.getFile() + " does not exist";
    } else if (failure instanceof AccessDeniedException e) {
      return "no permission for " + e.getFile();
    } else if (failure instanceof FileAlreadyExistsException e && e.getReason() == null) {
      return e.getFile() + " exists already";
    } else if (failure instanceof OutOfMemoryError) {
      return "out of memory; give the JVM more, as in WORDMILL_OPTS=-Xmx4g";
    }
    boolean forUsers =
        failure instanceof IOException
            || failure instanceof IllegalArgumentException
            || failure instanceof TokenizerException;
    String message = failure.getMessage();
    return forUsers && message != null
        ? message
        : "internal error: " + failure + "; --verbose shows where";
  }
}
