package dev.wordmill.job.shuffle;

import static java.util.Objects.requireNonNull;

import dev.wordmill.job.local.LocalEngine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.IFileOutputStream;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/**
 * Writes a map task's output straight into Hadoop's shuffle format while its words come in order,
 * as those of one in-mapper table do. When they do not, or are too many to hold, everything goes to
 * Hadoop's own sort buffer, which takes over.
 */
public final class SortedRunCollector implements MapOutputCollector<Text, VLongWritable> {
  private static final int END_OF_RECORDS = -1;

  private final Text previous = new Text();
  private final List<ShuffleRecords> partitions = new ArrayList<>();
  private @Nullable Context context;
  private @Nullable MapOutputCollector<Text, VLongWritable> sortBuffer;
  private long room;
  private long records;
  private long bytes;

  @Override
  public void init(Context context) throws IOException, ClassNotFoundException {
    this.context = context;
    JobConf conf = context.getJobConf();
    room = LocalEngine.heapPerTask(conf) / 10;
    while (partitions.size() < conf.getNumReduceTasks()) {
      partitions.add(new ShuffleRecords());
    }
    if (!LocalShuffle.isPlain(conf)) {
      handOver();
    }
  }

  @Override
  public void collect(Text word, VLongWritable count, int partition)
      throws IOException, InterruptedException {
    if (sortBuffer == null && (bytes > room || !follows(word))) {
      handOver();
    }
    if (sortBuffer != null) {
      sortBuffer.collect(word, count, partition);
      return;
    }
    previous.set(word);
    bytes += partitions.get(partition).add(word, count);
    records++;
  }

  private boolean follows(Text word) {
    return Arrays.compareUnsigned(
            previous.getBytes(), 0, previous.getLength(), word.getBytes(), 0, word.getLength())
        <= 0;
  }

  private void handOver() throws IOException {
    MapOutputCollector<Text, VLongWritable> buffer = new MapTask.MapOutputBuffer<>();
    try {
      buffer.init(context);
      for (int i = 0; i < partitions.size(); i++) {
        partitions.get(i).replay(buffer, i);
      }
    } catch (ClassNotFoundException | InterruptedException e) {
      throw new IOException(e);
    }
    partitions.clear();
    sortBuffer = buffer;
  }

  @Override
  public void flush() throws IOException, InterruptedException, ClassNotFoundException {
    if (sortBuffer != null) {
      sortBuffer.flush();
      return;
    }
    Context task = requireNonNull(context);
    JobConf conf = task.getJobConf();
    MapOutputFile files = task.getMapTask().getMapOutputFile();
    FileSystem disk = FileSystem.getLocal(conf).getRaw();
    Path data = files.getOutputFileForWrite(bytes);
    Path indexFile =
        files.getOutputIndexFileForWrite(
            (long) partitions.size() * MapTask.MAP_OUTPUT_INDEX_RECORD_LENGTH);
    SpillRecord index = new SpillRecord(partitions.size());
    try (FSDataOutputStream out = disk.create(data)) {
      for (int i = 0; i < partitions.size(); i++) {
        index.putIndex(write(partitions.get(i), out), i);
      }
      task.getReporter()
          .getCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES)
          .increment(out.getPos());
    }
    index.writeToFile(indexFile, conf);
    // The NodeManager's shuffle handler reads them as a member of the group.
    disk.setPermission(data, new FsPermission("640"));
    disk.setPermission(indexFile, new FsPermission("640"));
    partitions.clear();
    task.getReporter().getCounter(TaskCounter.MAP_OUTPUT_RECORDS).increment(records);
    task.getReporter().getCounter(TaskCounter.SPILLED_RECORDS).increment(records);
    task.getReporter().getCounter(TaskCounter.MAP_OUTPUT_BYTES).increment(bytes);
  }

  private static IndexRecord write(ShuffleRecords records, FSDataOutputStream out)
      throws IOException {
    long start = out.getPos();
    IFileOutputStream checksummed = new IFileOutputStream(out);
    records.writeTo(checksummed);
    checksummed.write(END_OF_RECORDS);
    checksummed.write(END_OF_RECORDS);
    long length = out.getPos() - start;
    checksummed.finish();
    return new IndexRecord(start, length, out.getPos() - start);
  }

  @Override
  public void close() throws IOException, InterruptedException {
    if (sortBuffer != null) {
      sortBuffer.close();
    }
  }
}
