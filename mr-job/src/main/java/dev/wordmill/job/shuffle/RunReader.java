package dev.wordmill.job.shuffle;

import dev.wordmill.tokenizers.Utf8;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;

/** Steps through the sorted (word, count) pairs of one partition of a {@link RunFile}, in place. */
final class RunReader implements Closeable, Comparable<RunReader> {
  private static final int LONGEST_SIZES = 10;

  private final InputStream in;
  private int next;
  private int filled;

  /** The word's first eight bytes as a number, which decides most comparisons. */
  private long prefix;

  byte[] bytes = new byte[1 << 16];
  int start;
  int end;
  long count;

  RunReader(InputStream in) {
    this.in = in;
  }

  /** Moves to the next pair, if there is one. */
  boolean advance() throws IOException {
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
  public int compareTo(RunReader other) {
    return prefix != other.prefix
        ? Long.compareUnsigned(prefix, other.prefix)
        : Arrays.compareUnsigned(bytes, start, end, other.bytes, other.start, other.end);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
