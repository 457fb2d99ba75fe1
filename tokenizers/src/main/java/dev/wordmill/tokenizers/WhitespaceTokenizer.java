package dev.wordmill.tokenizers;

import dev.wordmill.text.Utf8;

/**
 * Finds the words of {@link java.util.StringTokenizer} in UTF-8, from a bit mask of the separators
 * in each 64 bytes. It keeps no state, and takes any number of lines at once.
 */
public final class WhitespaceTokenizer implements Tokenizer {
  @Override
  public void tokenize(byte[] text, int start, int end, WordSink sink) {
    int wordStart = start;
    int at = start;
    for (; at <= end - Long.SIZE; at += Long.SIZE) {
      for (long separators = Utf8.separators(text, at);
          separators != 0;
          separators &= separators - 1) {
        int wordEnd = at + Long.numberOfTrailingZeros(separators);
        if (wordEnd > wordStart) {
          sink.accept(text, wordStart, wordEnd);
        }
        wordStart = wordEnd + 1;
      }
    }
    finish(text, wordStart, at, end, sink);
  }

  @Override
  public boolean emitsChunks() {
    return true;
  }

  /** The last few bytes, one at a time. */
  private static void finish(byte[] text, int firstStart, int from, int end, WordSink sink) {
    int wordStart = firstStart;
    for (int at = from; at <= end; at++) {
      if (at == end || Scope.CHUNK.isBoundary(text[at])) {
        if (at > wordStart) {
          sink.accept(text, wordStart, at);
        }
        wordStart = at + 1;
      }
    }
  }
}
