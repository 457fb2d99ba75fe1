package dev.wordmill.job.internal.shuffle;

import static java.util.Objects.requireNonNull;

import dev.wordmill.job.options.WordmillProperty;
import java.io.IOException;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The local runner's direct shuffle. It copies nothing: it tells the reducer where the map outputs
 * lie, and {@link LocalReduce} merges them there.
 */
public final class LocalShuffle implements ShuffleConsumerPlugin<Text, VLongWritable> {
  private static final int MOST_OPEN_FILES = 128;

  private @Nullable Context<Text, VLongWritable> context;
  private @Nullable Shuffle<Text, VLongWritable> stock;

  @Override
  public void init(Context<Text, VLongWritable> context) {
    this.context = context;
    if (!RunFile.isUsable(context.getJobConf())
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
    for (MapOutputFile files : task.getLocalMapFiles().values()) {
      WordmillProperty.MAP_OUTPUTS.add(conf, files.getOutputFile().toUri());
      WordmillProperty.MAP_OUTPUTS.add(conf, files.getOutputIndexFile().toUri());
    }
    task.getCopyPhase().complete();
    return new NoPairs();
  }

  @Override
  public void close() {

    if (stock != null) {
      stock.close();
    }
  }

  /** The reducer's input as Hadoop sees it. */
  private static final class NoPairs implements RawKeyValueIterator {
    private final Progress progress = new Progress();

    @Override
    public boolean next() {
      return false;
    }

    @Override
    public DataInputBuffer getKey() {
      throw new NoSuchElementException();
    }

    @Override
    public DataInputBuffer getValue() {
      throw new NoSuchElementException();
    }

    @Override
    public Progress getProgress() {
      return progress;
    }

    @Override
    public void close() {}
  }
}
