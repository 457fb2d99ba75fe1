package dev.wordmill.datasets.generate;

import java.util.Arrays;

/**
 * A fixed-size buffer for one segment of generated text. Once a piece does not fit, it is full and
 * ignores the rest.
 */
final class SegmentBuffer {
  private final byte[] bytes;
  private int filled;
  private boolean full;

  SegmentBuffer(int size) {
    bytes = new byte[size];
  }

  boolean isFull() {
    return full;
  }

  int position() {
    return filled;
  }

  void add(byte[] piece) {
    add(piece, 0, piece.length);
  }

  void add(byte[] source, int start, int end) {
    full |= end - start >= bytes.length - filled;
    if (!full) {
      System.arraycopy(source, start, bytes, filled, end - start);
      filled += end - start;
    }
  }

  /** Takes back a word that did not fit whole. */
  void undoIfFull(int wordStart) {
    filled = full ? wordStart : filled;
  }

  void capitalize(int at) {
    if (at < filled && bytes[at] >= 'a' && bytes[at] <= 'z') {
      bytes[at] = (byte) (bytes[at] - 'a' + 'A');
    }
  }

  /** The text, brought to its exact size with spaces and a last line feed. */
  byte[] finish() {
    Arrays.fill(bytes, filled, bytes.length, (byte) ' ');
    bytes[bytes.length - 1] = '\n';
    return bytes;
  }
}
