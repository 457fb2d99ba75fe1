package dev.wordmill.input.internal.codec;

import dev.wordmill.input.internal.text.BulkStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * The text of all the members of a gzip file. Like gzip, it allows zeros after the last. It also
 * allows text there, such as a line end. Any other bytes may be a damaged member, and are a fault.
 */
final class GzipMembers extends BulkStream {
  private static final int FIRST_OF_A_MEMBER = 0x1f;
  private static final String CONTROLS_OF_TEXT = "\t\n\f\r\u001a";

  private final Stored stored;
  private final Runnable onTrailingText;
  private InputStream member;

  GzipMembers(InputStream file, Runnable onTrailingText) throws IOException {
    this.onTrailingText = onTrailingText;
    stored = new Stored(file);
    member = nextMember();
  }

  private InputStream nextMember() throws IOException {
    stored.dropExtraField();
    return new GzipCompressorInputStream(CloseShieldInputStream.wrap(stored));
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = member.read(buffer, offset, length);
    while (read < 0 && hasMore()) {
      member.close();
      member = nextMember();
      read = member.read(buffer, offset, length);
    }
    return read;
  }

  private boolean hasMore() throws IOException {
    int next = 0;
    while (next == 0) {
      stored.mark(1);
      next = stored.read();
    }
    if (next == FIRST_OF_A_MEMBER) {
      stored.reset();
      return true;
    } else if (next > 0) {
      skipText(next);
      onTrailingText.run();
    }
    return false;
  }

  /**
   * Skips trailing text. A damaged member cannot pass for text, as it has control bytes all through
   * it.
   */
  private void skipText(int first) throws IOException {
    for (int next = first; next >= 0; next = stored.read()) {
      if (next < ' ' && CONTROLS_OF_TEXT.indexOf(next) < 0) {
        throw new IOException("what follows a member is neither a member nor text");
      }
    }
  }

  @Override
  public void close() throws IOException {
    member.close();
  }

  private static final class Stored extends BufferedInputStream {
    private static final int HEADER_BYTES = 10;
    private static final int FLAGS = 3;
    private static final int HAS_EXTRA = 4;

    Stored(InputStream file) {
      super(file, 1 << 17);
    }

    /** The library refuses an extra field that is not made of subfields, and gzip does not. */
    void dropExtraField() throws IOException {
      mark(buf.length);
      byte[] header = readNBytes(HEADER_BYTES);
      if (header.length < HEADER_BYTES || (header[FLAGS] & HAS_EXTRA) == 0) {
        reset();
        return;
      }
      skipNBytes(EndianUtils.readSwappedUnsignedShort(this));
      header[FLAGS] ^= HAS_EXTRA;
      pos -= HEADER_BYTES;
      System.arraycopy(header, 0, buf, pos, HEADER_BYTES);
    }
  }
}
