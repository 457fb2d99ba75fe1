package dev.wordmill.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Describes an I/O failure in a few words, for a message. */
public final class Reasons {
  private Reasons() {}

  /** Why it failed, after the file's name. */
  public static String withFile(IOException failure) {
    return failure instanceof FileSystemException e ? e.getFile() + ": " + of(e) : of(failure);
  }

  /** Why it failed, without the file's name where the exception holds that apart. */
  public static String of(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "no permission";
    } else if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof FileAlreadyExistsException) {
      return "it exists already";
    } else if (failure instanceof FileSystemException e && e.getReason() != null) {
      return e.getReason();
    }
    // HDFS appends the NameNode's stack trace.
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }
}
