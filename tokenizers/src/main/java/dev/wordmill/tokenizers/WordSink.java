package dev.wordmill.tokenizers;

/** Receives words as spans of UTF-8 bytes, so that no object is made for a word. */
@FunctionalInterface
public interface WordSink {
  /** Takes the word from {@code start} to {@code end}. The bytes are valid only during the call. */
  void accept(byte[] utf8, int start, int end);
}
