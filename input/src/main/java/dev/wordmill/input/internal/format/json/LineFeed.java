package dev.wordmill.input.internal.format.json;

import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.BulkStream;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.internal.text.TextStream;
import dev.wordmill.input.internal.text.ValidUtf8;
import dev.wordmill.text.Utf8;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;

/** Feeds a parser one line at a time, so that it can start again after a bad record. */
final class LineFeed extends BulkStream {
  private static final byte[] BOM = ByteOrderMark.UTF_8.getBytes();

  private final Blocks blocks;
  private TextBlock block;
  private int start;
  private int end;
  private boolean startsLine;
  private boolean endsLine = true;
  private long bytesBefore;

  /** Whether the parser gets the end of the input at the end of the current line. */
  boolean stopsAtLineEnd;

  LineFeed(TextStream text, DamageLog damage) {
    blocks = new ValidUtf8(text, damage);
    block = new TextBlock(new byte[0], 0, text.origin());
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if ((endsLine && stopsAtLineEnd) || !advance(length)) {
      return -1;
    }
    System.arraycopy(block.bytes(), start, buffer, offset, end - start);
    return end - start;
  }

  /** Moves to the next piece, which is a line, or a part of a long one. */
  private boolean advance(int longest) throws IOException {
    do {
      if (end == block.end()) {
        TextBlock next = blocks.next();
        if (next == null) {
          startsLine = false;
          return false;
        }
        bytesBefore += end;
        block = next;
        end = 0;
      }
    } while (endsLine && skipsBom());
    start = end;
    int limit = (int) Math.min(block.end(), (long) start + longest);
    int lineEnd = Utf8.lineEnd(block.bytes(), start, limit);
    startsLine = endsLine;
    endsLine = lineEnd < limit;
    end = Math.min(lineEnd + 1, limit);
    return true;
  }

  /** Files that were joined keep their BOMs, each at the start of a line. */
  private boolean skipsBom() {
    boolean found =
        block.bytes()[end] == BOM[0]
            && Arrays.equals(block.bytes(), end, end + BOM.length, BOM, 0, BOM.length);
    end += found ? BOM.length : 0;
    return found;
  }

  /** The bytes before the current piece. */
  long position() {
    return bytesBefore + start;
  }

  /** The start of the current piece's block. */
  Origin origin() {
    return block.origin();
  }

  /** Where the current piece starts in its block. */
  int start() {
    return start;
  }

  /** The indentation of the current piece, if it starts a line with an object; else -1. */
  int objectIndent() {
    int at = start;
    while (at < end && (block.bytes()[at] == ' ' || block.bytes()[at] == '\t')) {
      at++;
    }
    return startsLine && at < end && block.bytes()[at] == '{' ? at - start : -1;
  }

  void skipLine() throws IOException {
    while (!endsLine && advance(Integer.MAX_VALUE)) {
      // The line is a long one.
    }
  }

  /**
   * Moves to the first line past a position that starts an object at this indentation. That may be
   * the current line.
   */
  boolean skipToObject(int indent, long past) throws IOException {
    while (position() <= past || objectIndent() != indent) {
      if (!advance(Integer.MAX_VALUE)) {
        return false;
      }
    }
    end = start;
    endsLine = true;
    return true;
  }
}
