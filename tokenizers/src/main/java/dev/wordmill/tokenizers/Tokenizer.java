package dev.wordmill.tokenizers;

/**
 * Cuts one line into words. An instance is reused for many lines, by one thread at a time, and a
 * line's words must not depend on the lines before it.
 */
@FunctionalInterface
public interface Tokenizer {
  /**
   * Passes each word to {@code sink} as a non-empty span of {@code line}, in order of their starts.
   * The bytes from {@code start} to {@code end} are valid UTF-8 with no CR or LF; do not change
   * them.
   */
  void tokenize(byte[] line, int start, int end, WordSink sink);
}
