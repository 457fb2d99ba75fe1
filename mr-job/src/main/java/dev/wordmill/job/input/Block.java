package dev.wordmill.job.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.IOUtils;

/** A stretch of valid UTF-8 that ends at a boundary. It is good until the next one is read. */
public final class Block {
  private final byte[] bytes;
  private final int end;
  private final Origin origin;

  Block(byte[] bytes, int end, Origin origin) {
    this.bytes = bytes;
    this.end = end;
    this.origin = origin;
  }

  /** The text is in this array, from 0 to {@link #end}. */
  public byte[] bytes() {
    return bytes;
  }

  public int end() {
    return end;
  }

  /** The file and offset of an index into {@link #bytes}, for messages. */
  public String where(int index) {
    return origin.at(index);
  }

  Origin origin() {
    return origin;
  }

  /** This block if it is valid UTF-8; else a mended one, and its faults go to {@code damage}. */
  Block checked(Damage damage) throws IOException {
    if (Utf8Check.isValid(bytes, 0, end)) {
      return this;
    }
    Reader text = new StrictReader(new ByteArrayInputStream(bytes, 0, end), UTF_8, origin, damage);
    byte[] mended = IOUtils.toString(text).getBytes(UTF_8);
    return new Block(mended, mended.length, origin);
  }
}
