package dev.wordmill.job.shuffle;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.MapOutputCollector;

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
  int add(Text word, VLongWritable count) {
    int length = word.getLength();
    if (page.remaining() < length + MOST_BESIDE_WORD) {
      int usual = Math.min(LARGEST_PAGE, 2 * page.capacity());
      page = ByteBuffer.allocate(Math.max(usual, length + MOST_BESIDE_WORD));
      pages.add(page);
    }
    int keySize = WritableUtils.getVIntSize(length) + length;
    int valueSize = WritableUtils.getVIntSize(count.get());
    VLongs.put(keySize, page);
    VLongs.put(valueSize, page);
    VLongs.put(length, page);
    page.put(word.getBytes(), 0, length);
    VLongs.put(count.get(), page);
    return keySize + valueSize;
  }

  void writeTo(OutputStream out) throws IOException {
    for (ByteBuffer filled : pages) {
      out.write(filled.array(), 0, filled.position());
    }
  }

  void replay(MapOutputCollector<Text, VLongWritable> collector, int partition)
      throws IOException, InterruptedException {
    DataInputBuffer in = new DataInputBuffer();
    Text word = new Text();
    VLongWritable count = new VLongWritable();
    for (ByteBuffer filled : pages) {
      in.reset(filled.array(), filled.position());
      while (in.getPosition() < filled.position()) {
        WritableUtils.readVInt(in);
        WritableUtils.readVInt(in);
        word.readFields(in);
        count.readFields(in);
        collector.collect(word, count, partition);
      }
    }
  }
}
