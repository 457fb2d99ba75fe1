package dev.wordmill.job.internal.shuffle;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.WritableUtils;

/**
 * Pairs in memory, as Hadoop's shuffle files hold them: the sizes of key and value, and then each
 * as its {@code Writable} writes it. Hadoop's own writer takes several locks for each byte.
 */
@SuppressWarnings("ByteBufferBackingArray") // It allocates every page itself.
final class ShuffleRecords {
  private static final int LARGEST_PAGE = 1 << 18;
  private static final int MOST_BESIDE_WORD = 24;

  private final List<ByteBuffer> pages = new ArrayList<>();
  private ByteBuffer page = ByteBuffer.allocate(0);

  /** Adds a pair, and returns the size of its key and value. */
  int add(byte[] utf8, int start, int end, long count) {
    int length = end - start;
    if (page.remaining() < length + MOST_BESIDE_WORD) {
      int usual = Math.min(LARGEST_PAGE, 2 * page.capacity());
      page = ByteBuffer.allocate(Math.max(usual, length + MOST_BESIDE_WORD));
      pages.add(page);
    }
    int keySize = WritableUtils.getVIntSize(length) + length;
    int valueSize = WritableUtils.getVIntSize(count);
    put(keySize);
    put(valueSize);
    put(length);
    page.put(utf8, start, length);
    put(count);
    return keySize + valueSize;
  }

  /** {@link WritableUtils#writeVLong} for a number that is not negative. */
  private void put(long number) {
    if (number > Byte.MAX_VALUE) {
      int size = WritableUtils.getVIntSize(number) - 1;
      page.put((byte) (-112 - size));
      while (--size > 0) {
        page.put((byte) (number >>> (size * Byte.SIZE)));
      }
    }
    page.put((byte) number);
  }

  /** Writes the pairs if they fill a page, and returns whether it did. */
  boolean moveFullPageTo(OutputStream out) throws IOException {
    boolean isFull = pages.size() > 1;
    if (isFull) {
      moveTo(out);
    }
    return isFull;
  }

  /** Writes the pairs, and forgets them. */
  void moveTo(OutputStream out) throws IOException {
    for (ByteBuffer filled : pages) {
      out.write(filled.array(), 0, filled.position());
    }
    pages.clear();
    pages.add(page.clear());
  }
}
