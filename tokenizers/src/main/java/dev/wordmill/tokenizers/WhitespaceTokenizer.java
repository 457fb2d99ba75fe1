package dev.wordmill.tokenizers;

import static dev.wordmill.tokenizers.Utf8.EACH_BYTE;
import static dev.wordmill.tokenizers.Utf8.HIGH_BITS;

/**
 * Finds the words of {@link java.util.StringTokenizer} on the bytes, 64 at a time. It keeps no
 * state, and takes any number of lines at once.
 */
public final class WhitespaceTokenizer implements Tokenizer {
  @Override
  public void tokenize(byte[] text, int start, int end, WordSink sink) {
    int wordStart = start;
    for (int at = start; at < end; at += Long.SIZE) {
      long separators =
          end - at >= Long.SIZE ? separators(text, at) : lastSeparators(text, at, end);
      for (; separators != 0; separators &= separators - 1) {
        int wordEnd = at + Long.numberOfTrailingZeros(separators);
        if (wordEnd > wordStart) {
          sink.accept(text, wordStart, wordEnd);
        }
        wordStart = wordEnd + 1;
      }
    }
    if (end > wordStart) {
      sink.accept(text, wordStart, end);
    }
  }

  /** One bit for each of 64 bytes, set where it is a separator. */
  private static long separators(byte[] text, int at) {
    long bits = 0;
    for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
      bits |= separators(Utf8.eightBytes(text, at + i)) << i;
    }
    return bits;
  }

  private static long separators(long bytes) {
    // With the top bits cleared, an addition carries into a byte's top bit and no further.
    long low = bytes & ~HIGH_BITS;
    long fromTab = low + (0x80 - '\t') * EACH_BYTE;
    long pastReturn = low + (0x7F - '\r') * EACH_BYTE;
    long notVerticalTab = (low ^ (0x0B * EACH_BYTE)) + ~HIGH_BITS;
    long notSpace = (low ^ (' ' * EACH_BYTE)) + ~HIGH_BITS;
    long found = ((fromTab & ~pastReturn & notVerticalTab) | ~notSpace) & ~bytes & HIGH_BITS;
    // The product gathers the eight top bits in the highest byte.
    return (found * 0x0002040810204081L) >>> 56;
  }

  private static long lastSeparators(byte[] text, int at, int end) {
    long bits = 0;
    for (int i = at; i < end; i++) {
      bits |= (Scope.CHUNK.isBoundary(text[i]) ? 1L : 0L) << (i - at);
    }
    return bits;
  }
}
