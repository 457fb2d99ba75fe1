package dev.wordmill.job.shuffle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The local runner's shuffle for {@code in-mapper} mode. It merges the map outputs from where they
 * lie, with no copy, and sums equal words on the way as a combiner would.
 */
public final class LocalShuffle implements ShuffleConsumerPlugin<Text, VLongWritable> {
  private static final int MOST_OPEN_FILES = 128;

  private final List<MapOutputReader> readers = new ArrayList<>();
  private @Nullable Context<Text, VLongWritable> context;
  private @Nullable Shuffle<Text, VLongWritable> stock;

  /** Whether map outputs are stored with no compression and no encryption. */
  static boolean isPlain(JobConf conf) {
    return !conf.getCompressMapOutput()
        && !conf.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false);
  }

  @Override
  public void init(Context<Text, VLongWritable> context) {
    this.context = context;
    if (!isPlain(context.getJobConf()) || context.getLocalMapFiles().size() > MOST_OPEN_FILES) {
      stock = new Shuffle<>();
      stock.init(context);
    }
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    if (stock != null) {
      return stock.run();
    }
    Context<Text, VLongWritable> task = requireNonNull(context);
    Merge merge = new Merge();
    for (MapOutputFile files : task.getLocalMapFiles().values()) {
      MapOutputReader reader =
          new MapOutputReader(files, task.getReduceId().getTaskID().getId(), task.getJobConf());
      readers.add(reader);
      merge.add(reader);
      task.getReduceShuffleBytes().increment(reader.length);
      task.getShuffledMapsCounter().increment(1);
    }
    task.getCopyPhase().complete();
    return merge;
  }

  @Override
  public void close() {
    readers.forEach(IOUtils::closeQuietly);
    if (stock != null) {
      stock.close();
    }
  }

  private static final class Merge implements RawKeyValueIterator {
    private final PriorityQueue<MapOutputReader> queue = new PriorityQueue<>();
    private final DataInputBuffer key = new DataInputBuffer();
    private final DataInputBuffer value = new DataInputBuffer();
    private final ByteBuffer sum = ByteBuffer.allocate(1 + Long.BYTES);
    private final Progress progress = new Progress();
    private @Nullable MapOutputReader current;

    void add(MapOutputReader reader) throws IOException {
      if (reader.advance()) {
        queue.add(reader);
      }
    }

    @Override
    public boolean next() throws IOException {
      if (current != null) {
        add(current);
      }
      MapOutputReader first = queue.poll();
      current = first;
      if (first == null) {
        return false;
      }
      long count = first.count;
      while (!queue.isEmpty() && queue.element().compareTo(first) == 0) {
        count += queue.element().count;
        add(queue.remove());
      }
      key.reset(first.bytes, first.keyStart, first.keyEnd - first.keyStart);
      VLongs.put(count, sum.clear());
      value.reset(sum.array(), sum.position());
      return true;
    }

    @Override
    public DataInputBuffer getKey() {
      return key;
    }

    @Override
    public DataInputBuffer getValue() {
      return value;
    }

    @Override
    public Progress getProgress() {
      return progress;
    }

    @Override
    public void close() {}
  }
}
