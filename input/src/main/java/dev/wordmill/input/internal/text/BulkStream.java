package dev.wordmill.input.internal.text;

import java.io.IOException;
import java.io.InputStream;

/** A stream whose subclasses implement only the reading of an array. */
public abstract class BulkStream extends InputStream {
  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public abstract int read(byte[] buffer, int offset, int length) throws IOException;
}
