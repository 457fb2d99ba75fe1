package dev.wordmill.input.internal.range;

import dev.wordmill.input.internal.text.BulkStream;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.io.InputStream;

/**
 * The text that belongs to a range. As with Hadoop's line reader, each range but the first skips to
 * its first boundary, and each reads on to the first boundary past its end. So no text is lost or
 * read twice.
 */
final class RangeStream extends BulkStream {

  /** The range's own bytes. */
  private final InputStream own;

  /** The bytes after the range. */
  private final InputStream rest;

  private final Scope scope;
  private final byte[] ahead = new byte[1 << 12];
  private int aheadAt;
  private int aheadEnd;
  private boolean ownEnded;
  private boolean ended;

  RangeStream(InputStream own, InputStream rest, Scope scope) {
    this.own = own;
    this.rest = rest;
    this.scope = scope;
  }

  /** Passes over the text that the range before reads, and returns its size. */
  long skipToBoundary() throws IOException {
    long skipped = 0;
    while (!ended) {
      aheadEnd = own.readNBytes(ahead, 0, ahead.length);
      ended = aheadEnd == 0;
      for (aheadAt = 0; aheadAt < aheadEnd; ) {
        if (scope.isBoundary(ahead[aheadAt++])) {
          return skipped + aheadAt;
        }
      }
      skipped += aheadEnd;
    }
    return skipped;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (aheadAt < aheadEnd) {
      int count = Math.min(length, aheadEnd - aheadAt);
      System.arraycopy(ahead, aheadAt, buffer, offset, count);
      aheadAt += count;
      return count;
    }
    if (ended) {
      return -1;
    }
    int read = ownEnded ? -1 : own.read(buffer, offset, length);
    if (read >= 0) {
      return read;
    }
    ownEnded = true;
    read = rest.read(buffer, offset, Math.min(length, ahead.length));
    for (int i = 0; i < read; i++) {
      if (scope.isBoundary(buffer[offset + i])) {
        ended = true;
        return i + 1;
      }
    }
    return read;
  }
}
