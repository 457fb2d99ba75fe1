package dev.wordmill.job.internal.shuffle;

import dev.wordmill.job.internal.merge.WordCursor;
import dev.wordmill.text.Utf8;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;

/** Steps through the sorted (word, count) pairs of one partition of a {@link RunFile}, in place. */
final class RunReader extends WordCursor {
  private static final int LONGEST_SIZES = 10;

  private final InputStream in;
  private int next;
  private int filled;

  RunReader(InputStream in) {
    this.in = in;
  }

  @Override
  public boolean advance() throws IOException {
    require(LONGEST_SIZES);
    int keySize = (int) number();
    if (keySize < 0) {
      return false;
    }
    int valueSize = (int) number();
    require(keySize + valueSize + Long.BYTES);
    start = next + WritableUtils.decodeVIntSize(bytes[next]);
    end = next + keySize;
    next = end;
    count = number();
    long pastEnd = end - start < Long.BYTES ? -1L << ((end - start) * Byte.SIZE) : 0;
    prefix = Long.reverseBytes(Utf8.eightBytes(bytes, start) & ~pastEnd);
    return true;
  }

  private long number() throws IOException {
    if (bytes[next] >= -1) {
      return bytes[next++];
    }
    long number = WritableComparator.readVLong(bytes, next);
    next += WritableUtils.decodeVIntSize(bytes[next]);
    return number;
  }

  private void require(int size) throws IOException {
    if (filled - next < size) {
      byte[] target = size > bytes.length ? new byte[size] : bytes;
      System.arraycopy(bytes, next, target, 0, filled - next);
      bytes = target;
      filled -= next;
      next = 0;
      filled += in.readNBytes(bytes, filled, bytes.length - filled);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
