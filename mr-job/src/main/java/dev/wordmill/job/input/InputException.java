package dev.wordmill.job.input;

import java.io.IOException;

/** Input that cannot be counted, however often it is tried. The message is one line for users. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
