package dev.wordmill.input.internal.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.codec.Bzip2Markers.Marker;
import dev.wordmill.input.internal.text.BulkStream;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.read.Damage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads bzip2 from any offset. Each block is wrapped as a stream of its own for the library, whose
 * checksum tells a real marker from one that occurs by chance. A reader that starts inside the file
 * skips everything before its first valid block; what lies between two valid blocks is checked by
 * the reader of the first. So damage cannot pass unseen, as it can with Hadoop's reader.
 */
public final class Bzip2Blocks {
  private static final int TRAILER_BITS = Bzip2Markers.BITS + Integer.SIZE;
  private static final byte[] HEADER = "BZh9".getBytes(US_ASCII);

  /**
   * How many false markers a block may hold. Its symbol table can spell five; elsewhere, even one
   * is rare.
   */
  private static final int MOST_CHANCE_MARKERS = 8;

  private final Bzip2Markers markers;
  private final Origin origin;

  /**
   * Whether the reader has found a real marker, or started at 0. From then on, it reports damage.
   */
  private boolean isSynced;

  /** Where a member has ended, if nothing has been read since; else -1. */
  private long memberEnd;

  private boolean inGap;
  private byte @Nullable [] pending;
  private long pendingOffset;

  public Bzip2Blocks(InputStream stored, long offset, InputFile file) {
    markers = new Bzip2Markers(stored, offset);
    origin = new Origin(file.name(), 0, "");
    isSynced = offset == 0;
    memberEnd = isSynced ? 0 : -1;
  }

  /** The text of the blocks not yet read whose markers start before a stored offset. */
  public InputStream upTo(long end, DamageLog damage) {
    return new BulkStream() {
      private InputStream block = InputStream.nullInputStream();

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (block.available() == 0) {
          block = new ByteArrayInputStream(next(end, damage));
        }
        return block.read(into, offset, length);
      }
    };
  }

  /**
   * The next block's text, or none at the end. A corrupt part gives a line end, to keep the words
   * around it apart.
   */
  private byte[] next(long end, DamageLog damage) throws IOException {
    while (pending == null) {
      if (memberEnd >= 0 && !checkAfterMember(damage)) {
        return new byte[] {'\n'};
      }
      Marker marker = markers.peek(0);
      if (marker == null || (!isSynced && marker.offset() >= end)) {
        return new byte[0];
      } else if (marker.endsMember()) {
        markers.drop(1);
        memberEnd = isSynced && !inGap ? (marker.bit() + TRAILER_BITS + 7) >> 3 : -1;
      } else if (!decodeFrom(marker) && isSynced && !inGap) {
        openGap(marker.offset(), damage);
        return new byte[] {'\n'};
      }
    }
    if (pendingOffset >= end) {
      return new byte[0];
    }
    byte[] text = pending;
    pending = null;
    return text;
  }

  /**
   * Whether a member, or the end of the file, follows the one that has ended. Like bzip2, it allows
   * other bytes after a member, if they are not the start of another.
   */
  private boolean checkAfterMember(DamageLog damage) throws IOException {
    long at = memberEnd;
    memberEnd = -1;
    byte[] start = markers.bytes(at, HEADER.length - 1);
    boolean opensMember =
        start.length > 0 && Arrays.equals(start, 0, start.length, HEADER, 0, start.length);
    Marker next = markers.peek(0);
    while (next != null && next.offset() < at + HEADER.length) {
      markers.drop(1);
      next = markers.peek(0);
    }
    boolean whole = at > 0 && markers.length() >= at;
    if (opensMember) {
      if (next != null && next.bit() == (at + HEADER.length) << 3) {
        return true;
      }
    } else if (whole
        && (next == null
            || Arrays.equals(
                markers.bytes(next.offset() - HEADER.length, 3), Arrays.copyOf(HEADER, 3)))) {
      if (start.length > 0) {
        damage.remark(Damage.Kind.TRAILING_BYTES, () -> origin.at(at));
      }
      return true;
    }
    openGap(at, damage);
    return false;
  }

  private void openGap(long offset, DamageLog damage) throws InputException {
    inGap = true;
    Archive.reportCorrupt(damage, origin.at(offset));
  }

  /** Makes the block that starts at the first marker the pending one, or else drops the marker. */
  private boolean decodeFrom(Marker first) throws IOException {
    for (int ahead = 1; ahead <= MOST_CHANCE_MARKERS + 1; ahead++) {
      Marker last = markers.peek(ahead);
      pending = last == null ? null : decode(first.bit(), last.bit());
      if (pending != null) {
        pendingOffset = first.offset();
        isSynced = true;
        inGap = false;
        markers.drop(ahead);
        return true;
      }
    }
    markers.drop(1);
    return false;
  }

  private byte @Nullable [] decode(long from, long to) {
    BigInteger block = to - from > TRAILER_BITS ? markers.bits(from, to) : null;
    if (block == null) {
      return null;
    }
    int size = (int) (to - from);
    long checksum = Integer.toUnsignedLong(block.shiftRight(size - TRAILER_BITS).intValue());
    BigInteger stream =
        new BigInteger(HEADER)
            .shiftLeft(size)
            .or(block)
            .shiftLeft(TRAILER_BITS)
            .or(
                BigInteger.valueOf(Bzip2Markers.END)
                    .shiftLeft(Integer.SIZE)
                    .or(BigInteger.valueOf(checksum)))
            .shiftLeft(-size & 7);
    try (InputStream in =
        new BZip2CompressorInputStream(
            UnsynchronizedByteArrayInputStream.builder()
                .setByteArray(stream.toByteArray())
                .get())) {
      return in.readAllBytes();
    } catch (IOException | RuntimeException corrupt) {
      return null;
    }
  }
}
