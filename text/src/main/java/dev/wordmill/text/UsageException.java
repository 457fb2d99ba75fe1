package dev.wordmill.text;

/** Options that are wrong or do not go together. Programs exit with status 2 for it. */
public final class UsageException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
  }

  public static void unless(boolean holds, String otherwise) {
    if (!holds) {
      throw new UsageException(otherwise);
    }
  }
}
