package dev.wordmill.tokenizers;

/** A tokenizer cannot be made or cannot go on. The message is for users, and says what to do. */
public final class TokenizerException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TokenizerException(String message) {
    super(message);
  }

  public TokenizerException(String message, Throwable cause) {
    super(message, cause);
  }
}
