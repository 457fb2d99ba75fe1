package dev.wordmill.input.internal.codec;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the 48-bit markers of a bzip2 file, which start at any bit, and keeps the bytes between
 * those that are wanted. The same bits also occur by chance inside a block.
 */
final class Bzip2Markers {
  static final long END = 0x177245385090L;
  static final int BITS = 48;
  private static final long BLOCK = 0x314159265359L;

  /** No valid block takes more bytes. */
  private static final int LARGEST_BLOCK = 4 << 20;

  /** What is kept before a marker: enough for the header of a member. */
  private static final int BEFORE = 16;

  /** A marker's first bit, and whether it ends a member or starts a block. */
  record Marker(long bit, boolean endsMember) {
    long offset() {
      return bit >> 3;
    }
  }

  private final InputStream stored;
  private final List<Marker> found = new ArrayList<>();
  private byte[] buffer = new byte[1 << 16];
  private long bufferStart;
  private int filled;
  private int scanned;
  private long window;

  Bzip2Markers(InputStream stored, long offset) {
    this.stored = stored;
    bufferStart = offset;
  }

  /** The marker after so many that have not been dropped, or null if the file has no more. */
  @Nullable Marker peek(int ahead) throws IOException {
    while (found.size() <= ahead && (scanned < filled || refill())) {
      scan();
    }
    return ahead < found.size() ? found.get(ahead) : null;
  }

  /** The offset up to which the file has been read. */
  long length() {
    return bufferStart + filled;
  }

  void drop(int count) {
    found.subList(0, count).clear();
  }

  /** Up to so many bytes from an offset near a marker; none if they are no longer held. */
  byte[] bytes(long offset, int count) throws IOException {
    while (offset + count > bufferStart + filled && refill()) {
      // The bytes are just past what has been read.
    }
    long from = offset - bufferStart;
    return from < 0 || from > filled
        ? new byte[0]
        : Arrays.copyOfRange(buffer, (int) from, (int) Math.min(filled, from + count));
  }

  /** The bits from one to another as a number, or null if they are no longer held. */
  @Nullable BigInteger bits(long from, long to) {
    if (from >> 3 < bufferStart) {
      return null;
    }
    int length = (int) (((to + 7) >> 3) - (from >> 3));
    return new BigInteger(1, buffer, (int) ((from >> 3) - bufferStart), length)
        .shiftRight((int) (-to & 7))
        .and(BigInteger.ONE.shiftLeft((int) (to - from)).subtract(BigInteger.ONE));
  }

  /** Goes on to the next marker, or to the end of the buffer. */
  private void scan() {
    while (scanned < filled) {
      window = window << Byte.SIZE | Byte.toUnsignedInt(buffer[scanned++]);
      for (int shift = 7; shift >= 0; shift--) {
        long bits = (window >>> shift) & ((1L << BITS) - 1);
        long start = ((bufferStart + scanned) << 3) - shift - BITS;
        // Both markers start with zeros, which must come from the file and not the empty window.
        if ((bits == BLOCK || bits == END) && start >= bufferStart << 3) {
          found.add(new Marker(start, bits == END));
          return;
        }
      }
    }
  }

  private boolean refill() throws IOException {
    long wanted = found.isEmpty() ? scanned : found.get(0).offset() - bufferStart;
    boolean keeps = wanted >= 0 && filled - wanted <= LARGEST_BLOCK;
    int drop = (int) Math.max(0, (keeps ? wanted : scanned) - BEFORE);
    System.arraycopy(buffer, drop, buffer, 0, filled - drop);
    bufferStart += drop;
    filled -= drop;
    scanned -= drop;
    if (2 * filled > buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int read = stored.readNBytes(buffer, filled, buffer.length - filled);
    filled += read;
    return read > 0;
  }
}
