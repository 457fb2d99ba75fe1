package dev.wordmill.job.internal.shuffle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.jspecify.annotations.Nullable;

/**
 * Takes a map task's words as the sorted runs that an in-mapper table emits, so that they need only
 * be merged. If the runs are too many, or must be compressed or encrypted, everything goes to
 * Hadoop's own sort buffer, which takes over.
 */
public final class SortedRunCollector implements MapOutputCollector<Text, VLongWritable> {
  private final Text previous = new Text();
  private @Nullable Context context;
  private @Nullable TaskRuns runs;
  private @Nullable MapOutputCollector<Text, VLongWritable> sortBuffer;

  @Override
  public void init(Context context) throws IOException {
    this.context = context;
    runs = new TaskRuns(context);
    if (!RunFile.isUsable(context.getJobConf())) {
      handOver();
    }
  }

  @Override
  public void collect(Text word, VLongWritable count, int partition)
      throws IOException, InterruptedException {
    TaskRuns runs = requireNonNull(this.runs);
    if (sortBuffer == null && (runs.isRunFull() || !follows(word))) {
      runs.spill();
      if (!runs.canMergeMore()) {
        runs.moveTo(handOver());
      }
    }
    if (sortBuffer != null) {
      sortBuffer.collect(word, count, partition);
    } else {
      previous.set(word);
      runs.add(word, count.get(), partition);
    }
  }

  private boolean follows(Text word) {
    return Arrays.compareUnsigned(
            previous.getBytes(), 0, previous.getLength(), word.getBytes(), 0, word.getLength())
        <= 0;
  }

  private MapOutputCollector<Text, VLongWritable> handOver() throws IOException {
    MapOutputCollector<Text, VLongWritable> buffer = new MapTask.MapOutputBuffer<>();
    try {
      buffer.init(context);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
    sortBuffer = buffer;
    return buffer;
  }

  @Override
  public void flush() throws IOException, InterruptedException, ClassNotFoundException {
    if (sortBuffer != null) {
      sortBuffer.flush();
    } else {
      requireNonNull(runs).writeOutput();
    }
  }

  @Override
  public void close() throws IOException, InterruptedException {
    if (sortBuffer != null) {
      sortBuffer.close();
    }
  }
}
