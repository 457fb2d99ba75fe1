package dev.wordmill.job.shuffle;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/** A reducer's input in which equal words are summed already, as a combiner would. */
public final class WordSums implements RawKeyValueIterator {
  private final RunMerge merge;
  private final Text word = new Text();
  private final VLongWritable sum = new VLongWritable();
  private final Progress progress = new Progress();
  private @Nullable RunReader ahead;
  private boolean atWord;
  private long pairs;

  WordSums(RunMerge merge) throws IOException {
    this.merge = merge;
    ahead = merge.next();
  }

  /** Writes all the sums. Hadoop's way to a reducer takes a dozen locks for each. */
  public void writeTo(TaskInputOutputContext<?, ?, Text, VLongWritable> reducer)
      throws IOException, InterruptedException {
    long words = 0;
    try (merge) {
      // Hadoop has moved to the first word before the reducer runs.
      for (boolean more = atWord || next(); more; more = next()) {
        reducer.write(word, sum);
        words++;
      }
    }
    reducer.getCounter(TaskCounter.REDUCE_INPUT_GROUPS).increment(words);
    reducer.getCounter(TaskCounter.REDUCE_INPUT_RECORDS).increment(pairs);
  }

  @Override
  public boolean next() throws IOException {
    RunReader pair = ahead;
    atWord = pair != null;
    if (pair == null) {
      return false;
    }
    word.set(pair.bytes, pair.start, pair.end - pair.start);
    long total = 0;
    do {
      total += pair.count;
      pairs++;
      pair = merge.next();
    } while (pair != null
        && Arrays.equals(word.getBytes(), 0, word.getLength(), pair.bytes, pair.start, pair.end));
    sum.set(total);
    ahead = pair;
    return true;
  }

  @Override
  public DataInputBuffer getKey() throws IOException {
    return serialized(word);
  }

  @Override
  public DataInputBuffer getValue() throws IOException {
    return serialized(sum);
  }

  private static DataInputBuffer serialized(Writable value) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    value.write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    return in;
  }

  @Override
  public Progress getProgress() {
    return progress;
  }

  @Override
  public void close() {
    merge.close();
  }
}
