package dev.wordmill.input;

import dev.wordmill.text.Message;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Input that cannot be counted, however often it is tried. The message is one line for users. */
public final class InputException extends IOException implements Message.Source {
  private static final long serialVersionUID = 1;

  private final transient Message message;

  public InputException(String message) {
    this(Message.of(message), null);
  }

  public InputException(String message, Throwable cause) {
    this(Message.of(message), cause);
  }

  /** For Wordmill's own messages that name an option. */
  public InputException(Message message, @Nullable Throwable cause) {
    super(message.toString(), cause);
    this.message = message;
  }

  @Override
  public Message message() {
    return message;
  }
}
