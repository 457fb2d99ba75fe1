package dev.wordmill.input.internal.format.table;

import static dev.wordmill.text.Utf8.EACH_BYTE;
import static dev.wordmill.text.Utf8.HIGH_BITS;

import dev.wordmill.text.Utf8;

/**
 * Finds the marks in a table, which are the bytes that may have a meaning: control characters,
 * quotes, backslashes and the separator. It scans 64 bytes at a time with SWAR, and keeps a bitmap
 * of their marks, which serves several short cells.
 */
final class SpecialBytes {
  /**
   * Flipping this bit swaps the quote with the space, so one comparison finds quotes and controls.
   */
  private static final int FLIP = '"' ^ ' ';

  /** Multiplying by this gathers the top bit of each byte in the highest byte. */
  private static final long GATHER = 0x0002040810204081L;

  private final long separators;
  private int start = -Long.SIZE;
  private long bitmap;

  SpecialBytes(byte separator) {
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

  /**
   * SWAR: sets the top bit of each byte that is a mark, as one of these subtractions borrows there.
   */
  private long marks(long bytes) {
    return (((bytes ^ separators) - EACH_BYTE)
            | ((bytes ^ ('\\' * EACH_BYTE)) - EACH_BYTE)
            | ((bytes ^ (FLIP * EACH_BYTE)) - (' ' + 1) * EACH_BYTE))
        & ~bytes
        & HIGH_BITS;
  }
}
