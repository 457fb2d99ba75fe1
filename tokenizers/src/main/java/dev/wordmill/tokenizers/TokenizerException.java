package dev.wordmill.tokenizers;

import dev.wordmill.text.Message;
import org.jspecify.annotations.Nullable;

/** A tokenizer cannot be made or cannot go on. The message is for users, and says what to do. */
public final class TokenizerException extends RuntimeException implements Message.Source {
  private static final long serialVersionUID = 1;

  private final transient Message message;

  public TokenizerException(String message) {
    this(Message.of(message), null);
  }

  public TokenizerException(String message, Throwable cause) {
    this(Message.of(message), cause);
  }

  /** For Wordmill's own messages that name an option. */
  public TokenizerException(Message message, @Nullable Throwable cause) {
    super(message.toString(), cause);
    this.message = message;
  }

  @Override
  public Message message() {
    return message;
  }
}
