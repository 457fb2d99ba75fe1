package dev.wordmill.input.internal.text;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stream as blocks of valid UTF-8 for a format to parse, and reports its invalid bytes. A
 * block ends at a line end if it can, and else between characters, so lines may be of any length.
 */
public final class ValidUtf8 implements Blocks {
  private static final int LONGEST_CHARACTER = 4;

  private final InputStream in;
  private final DamageLog damage;
  private final byte[] buffer = new byte[1 << 16];
  private Origin origin;
  private int end;
  private int filled;

  public ValidUtf8(TextStream text, DamageLog damage) {
    in = text.bytes();
    origin = text.origin();
    this.damage = damage;
  }

  @Override
  public @Nullable TextBlock next() throws IOException {
    origin = origin.plus(end);
    filled -= end;
    System.arraycopy(buffer, end, buffer, 0, filled);
    filled += in.readNBytes(buffer, filled, buffer.length - filled);
    end = filled < buffer.length ? filled : lastBoundary();
    return end == 0 ? null : new TextBlock(buffer, end, origin).checked(damage);
  }

  private int lastBoundary() {
    for (int at = filled; at > 0; at--) {
      if (buffer[at - 1] == '\n') {
        return at;
      }
    }
    for (int at = filled - 1; at > filled - LONGEST_CHARACTER; at--) {
      if ((buffer[at] & 0xC0) == 0xC0) {
        return at; // This character may go on in the next read.
      }
    }
    return filled;
  }
}
