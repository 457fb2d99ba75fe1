package dev.wordmill.job.internal.shuffle;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.job.options.WordmillProperty;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/**
 * Reduces the map outputs that {@link LocalShuffle} has named, straight from their files. Hadoop's
 * own path to a reducer takes a dozen locks for each word.
 */
public final class LocalReduce {
  private LocalReduce() {}

  /**
   * Whether the shuffle has left the input in its files, so that the reducer must call {@link
   * #write}.
   */
  public static boolean isNeeded(TaskInputOutputContext<?, ?, ?, ?> reducer) {
    return WordmillProperty.MAP_OUTPUTS.get(reducer.getConfiguration()) != null;
  }

  public static void write(TaskInputOutputContext<?, ?, Text, VLongWritable> reducer)
      throws IOException, InterruptedException {
    int partition = reducer.getTaskAttemptID().getTaskID().getId();
    JobConf conf = (JobConf) reducer.getConfiguration();
    List<RunFile> outputs = new ArrayList<>();
    for (Iterator<URI> names = WordmillProperty.MAP_OUTPUTS.uris(conf).iterator();
        names.hasNext(); ) {
      RunFile output =
          new RunFile(new Path(names.next()), new SpillRecord(new Path(names.next()), conf), conf);
      outputs.add(output);
      reducer.getCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).increment(output.length(partition));
      reducer.getCounter(TaskCounter.SHUFFLED_MAPS).increment(1);
    }
    MergeTree tree = new MergeTree();
    int slots = Cluster.of(conf).slots();
    if (conf.getNumReduceTasks() == 1 && slots > MergeTree.BRANCHES) {
      outputs = tree.narrow(outputs, slots);
    }
    try (SummingMerge sums = new SummingMerge(outputs, partition)) {
      VLongWritable sum = new VLongWritable();
      long words = 0;
      for (; sums.advance(); words++) {
        sum.set(sums.sum);
        reducer.write(sums.word, sum);
      }
      reducer.getCounter(TaskCounter.REDUCE_INPUT_GROUPS).increment(words);
      reducer
          .getCounter(TaskCounter.REDUCE_INPUT_RECORDS)
          .increment(words + sums.repeats + tree.repeats());
    }
  }
}
