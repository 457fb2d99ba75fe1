package dev.wordmill.job.shuffle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;
import org.jspecify.annotations.Nullable;

/**
 * The local runner's shuffle for {@code in-mapper} mode. It merges the map outputs from where they
 * lie, with no copy.
 */
public final class LocalShuffle implements ShuffleConsumerPlugin<Text, VLongWritable> {
  private static final int MOST_OPEN_FILES = 128;

  /** A reducer runs on the thread that shuffled for it, and Hadoop hides its input from it. */
  private static final ThreadLocal<WordSums> SUMS = new ThreadLocal<>();

  private @Nullable Context<Text, VLongWritable> context;
  private @Nullable Shuffle<Text, VLongWritable> stock;

  /** The input of this thread's reduce task, or null if another shuffle has made it. */
  public static @Nullable WordSums sums() {
    return SUMS.get();
  }

  @Override
  public void init(Context<Text, VLongWritable> context) {
    this.context = context;
    if (!RunFile.suits(context.getJobConf())
        || context.getLocalMapFiles().size() > MOST_OPEN_FILES) {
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
    JobConf conf = task.getJobConf();
    int partition = task.getReduceId().getTaskID().getId();
    List<RunFile> outputs = new ArrayList<>();
    for (MapOutputFile files : task.getLocalMapFiles().values()) {
      SpillRecord index = new SpillRecord(files.getOutputIndexFile(), conf);
      RunFile output = new RunFile(files.getOutputFile(), index, conf);
      outputs.add(output);
      task.getReduceShuffleBytes().increment(output.length(partition));
      task.getShuffledMapsCounter().increment(1);
    }
    task.getCopyPhase().complete();
    SUMS.set(new WordSums(new RunMerge(outputs, partition)));
    return SUMS.get();
  }

  @Override
  public void close() {
    WordSums sums = sums();
    SUMS.remove();
    if (sums != null) {
      sums.close();
    }
    if (stock != null) {
      stock.close();
    }
  }
}
