package dev.wordmill.input.internal.format.table;

import static dev.wordmill.text.Utf8.EACH_BYTE;
import static dev.wordmill.text.Utf8.HIGH_BITS;

import dev.wordmill.text.Utf8;

/**
 * Finds the bytes that may mean something in a table: control characters, quotes, backslashes and
 * the separator. It keeps a bitmap of those in 64 bytes, which serves several short cells.
 */
final class Marks {
  /** Flipping this bit moves the quote next to the control characters, and the space away. */
  private static final int FLIP = '"' ^ ' ';

  /** Multiplying by this gathers the top bit of each byte in the highest byte. */
  private static final long GATHER = 0x0002040810204081L;

  private final long separators;
  private int start = -Long.SIZE;
  private long bitmap;

  Marks(byte separator) {
    separators = separator * EACH_BYTE;
  }

  /** To be called when the text has moved or grown. */
  void forget() {
    start = -Long.SIZE;
  }

  /**
   * The index of the first mark from {@code from} on, or {@code end}. The byte after a mark may be
   * taken for one too.
   */
  int next(byte[] text, int from, int end) {
    for (int at = from; at < end; at = start + Long.SIZE) {
      if (at < start || at - start >= Long.SIZE) {
        load(text, at, end);
      }
      long rest = bitmap >>> (at - start);
      if (rest != 0) {
        return at + Long.numberOfTrailingZeros(rest);
      }
    }
    return end;
  }

  private void load(byte[] text, int from, int end) {
    long bits = 0;
    if (end - from >= Long.SIZE) {
      for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
        bits |= ((marks(Utf8.eightBytes(text, from + i)) * GATHER) >>> 56) << i;
      }
    } else {
      for (int i = 0; i < end - from; i++) {
        bits |= ((marks(text[from + i] & 0xFF) >>> 7) & 1) << i;
      }
    }
    start = from;
    bitmap = bits;
  }

  /** SWAR: a mark borrows in one of these subtractions. */
  private long marks(long bytes) {
    return (((bytes ^ separators) - EACH_BYTE)
            | ((bytes ^ ('\\' * EACH_BYTE)) - EACH_BYTE)
            | ((bytes ^ (FLIP * EACH_BYTE)) - (' ' + 1) * EACH_BYTE))
        & ~bytes
        & HIGH_BITS;
  }
}
