package dev.wordmill.storage;

import java.io.IOException;

/** A path is on a file system whose connector is not on the class path. */
public final class MissingConnectorException extends IOException {
  private static final long serialVersionUID = 1;

  MissingConnectorException(String message, Throwable cause) {
    super(message, cause);
  }
}
