package dev.wordmill.job.internal.map;

import static java.util.Objects.requireNonNull;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JvmFacts;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.input.split.Splits;
import dev.wordmill.input.split.TextSplit;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.job.internal.handover.TaskNotes;
import dev.wordmill.job.internal.handover.TaskSetup;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.StorageStatistics;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** A {@link BlockReader} in the form that Hadoop asks for. */
final class BlockRecordReader extends RecordReader<NullWritable, Block> {
  private @Nullable BlockReader reader;
  private @Nullable Block block;
  private @Nullable TaskAttemptContext task;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    task = context;
    Configuration conf = context.getConfiguration();
    TaskSetup setup = TaskSetup.of(conf);
    JobSettings settings = setup.settings();

    List<FileRange> ranges = ((TextSplit) split).ranges();
    for (FileRange range : ranges) {
      long bytes = range.length() / range.sharers();
      context.getCounter(WordCounter.STORED_BYTES).increment(bytes);
      context
          .getCounter(WordCounter.UNCUT_BYTES)
          .increment(Splits.isSplittable(range.file(), settings.input()) ? 0 : bytes);
    }
    reader = new BlockReader(ranges, settings.input(), setup.scope(), setup.passes(), conf);
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    block = requireNonNull(reader).next();
    if (block == null) {
      TaskNotes.record(requireNonNull(task), reader.damage());
      describeNode(task);
    }
    return block != null;
  }

  /** Only on a cluster does a task have a JVM, and so these statistics, to itself. */
  private static void describeNode(TaskAttemptContext task) throws IOException {
    if (Cluster.of(task.getConfiguration()).inProcess()) {
      return;
    }
    StorageStatistics hdfs = FileSystem.getGlobalStorageStatistics().get("hdfs");
    if (hdfs != null) {
      task.getCounter(WordCounter.BYTES_READ_ON_NODE).increment(hdfs.getLong("bytesReadLocalHost"));
    }
    if (task.getTaskAttemptID().getTaskID().getId() == 0) {
      TaskNotes.facts(task, JvmFacts.own());
    }
  }

  @Override
  public NullWritable getCurrentKey() {
    return NullWritable.get();
  }

  @Override
  public Block getCurrentValue() {
    return requireNonNull(block);
  }

  @Override
  public float getProgress() {
    return reader == null ? 0 : reader.progress();
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
    }
  }
}
