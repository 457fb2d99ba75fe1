package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.TextBlock;
import java.io.IOException;

/**
 * A sliding window over a table's UTF-8. It lies in the current block for as long as it can, and is
 * copied to a buffer only when it spans several blocks.
 */
final class TextWindow {
  private final Blocks blocks;
  private byte[] buffer = {};
  private byte[] bytes = buffer;
  private int start;
  private int end;
  private boolean canGrow = true;
  private boolean endsTable;

  TextWindow(Blocks blocks) {
    this.blocks = blocks;
  }

  /** A window that cannot grow. */
  TextWindow(byte[] bytes, int start, int end, boolean endsTable) {
    this(() -> null);
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.endsTable = endsTable;
    canGrow = false;
  }

  /** A view of up to so many of its first bytes, which is good until this window grows. */
  TextWindow head(int most) {
    return new TextWindow(
        bytes, start, start + Math.min(size(), most), endsTable && size() <= most);
  }

  /** Drops bytes from its start. */
  void skip(int count) {
    start += count;
  }

  /** Reads on until it has so many bytes, or the table has ended. This may move the text. */
  void growTo(int wanted) throws IOException {
    while (canGrow && size() < wanted) {
      if (bytes != buffer) {
        moveToBuffer(wanted, 0); // The next block overwrites this one.
      }
      TextBlock block = blocks.next();
      if (block == null) {
        canGrow = false;
        endsTable = true;
      } else if (size() == 0) {
        bytes = block.bytes();
        start = 0;
        end = block.end();
      } else {
        moveToBuffer(wanted, block.end());
        System.arraycopy(block.bytes(), 0, bytes, end, block.end());
        end += block.end();
      }
    }
  }

  private void moveToBuffer(int wanted, int room) {
    int size = size();
    if (size + room > buffer.length) {
      buffer = new byte[Math.max(size, wanted) + 2 * room];
    }
    if (bytes != buffer || start > 0) {
      System.arraycopy(bytes, start, buffer, 0, size);
    }
    bytes = buffer;
    start = 0;
    end = size;
  }

  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  int size() {
    return end - start;
  }

  boolean canGrow() {
    return canGrow;
  }

  /** Whether the table is known to have no text after it. */
  boolean endsTable() {
    return endsTable;
  }
}
