package dev.wordmill.tokenizers;

import org.jspecify.annotations.Nullable;

/**
 * Cuts one line into words. An instance is reused for many lines, by one thread at a time, and a
 * line's words must not depend on the lines before it.
 */
@FunctionalInterface
public interface Tokenizer {
  /**
   * Passes each word to {@code sink} as a non-empty span of {@code line}, in order of their starts.
   * A word with other bytes goes to {@link WordSink#term}. The bytes from {@code start} to {@code
   * end} are valid UTF-8 with no CR or LF, but for {@link Scope#RECORD}; do not change them.
   */
  void tokenize(byte[] line, int start, int end, WordSink sink);

  /**
   * For {@link Scope#RECORD}: a splitter into pieces whose words, each piece cut alone, are exactly
   * the record's. The job may then cut each distinct piece once. Null if there is none.
   */
  default @Nullable Tokenizer pieces() {
    return null;
  }

  /** Whether its words are exactly the chunks, so that the job need only count those. */
  default boolean emitsChunks() {
    return false;
  }
}
