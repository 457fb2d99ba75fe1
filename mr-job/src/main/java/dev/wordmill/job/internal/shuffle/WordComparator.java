package dev.wordmill.job.internal.shuffle;

import dev.wordmill.text.Utf8;
import org.apache.hadoop.io.Text;

/**
 * The order of {@link Text.Comparator}, for Hadoop's sort, which spends most of its time comparing.
 * Nearly all pairs of words are decided by one comparison of two longs.
 */
public final class WordComparator extends Text.Comparator {
  /** A stored word is its length, in one byte if that is under 128, and then its bytes. */
  @Override
  public int compare(byte[] one, int oneAt, int oneSize, byte[] other, int otherAt, int otherSize) {
    if ((one[oneAt] | other[otherAt]) >= 0
        && oneAt < one.length - Long.BYTES
        && otherAt < other.length - Long.BYTES) {
      long first = head(one, oneAt + 1, oneSize - 1);
      long second = head(other, otherAt + 1, otherSize - 1);
      if (first != second) {
        return Long.compareUnsigned(first, second);
      } else if (Math.min(oneSize, otherSize) <= 1 + Long.BYTES) {
        return oneSize - otherSize;
      }
    }
    return super.compare(one, oneAt, oneSize, other, otherAt, otherSize);
  }

  /** A word's first eight bytes, padded with zeros, as a number that sorts as they do. */
  private static long head(byte[] utf8, int start, int length) {
    int half = Math.min(length, Long.BYTES) * Byte.SIZE / 2; // A shift by 64 would do nothing.
    return Long.reverseBytes(Utf8.eightBytes(utf8, start) & ~(-1L << half << half));
  }
}
