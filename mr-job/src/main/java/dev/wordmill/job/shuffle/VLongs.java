package dev.wordmill.job.shuffle;

import java.nio.ByteBuffer;
import org.apache.hadoop.io.WritableUtils;

/** Hadoop's variable-length numbers, without a stream and its locks. */
final class VLongs {
  private VLongs() {}

  /** {@link WritableUtils#writeVLong} for a number that is not negative. */
  static void put(long number, ByteBuffer out) {
    if (number > Byte.MAX_VALUE) {
      int size = WritableUtils.getVIntSize(number) - 1;
      out.put((byte) (-112 - size));
      while (--size > 0) {
        out.put((byte) (number >>> (size * Byte.SIZE)));
      }
    }
    out.put((byte) number);
  }
}
