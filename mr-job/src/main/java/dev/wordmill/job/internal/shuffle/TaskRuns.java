package dev.wordmill.job.internal.shuffle;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.internal.merge.WordCursor;
import dev.wordmill.job.internal.merge.WordMerge;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.TaskCounter;

/** A map task's sorted runs: the latest in memory, and the others in spills. */
final class TaskRuns {
  private final JobConf conf;
  private final MapOutputFile files;
  private final Reporter reporter;
  private final ShuffleRecords[] held;
  private final List<RunFile> spills = new ArrayList<>();
  private final long room;
  private long records;
  private long bytes;
  private long bytesSpilled;
  private int longestHeld;

  /** A merge holds up to the longest word of each spill. */
  private long bytesToMerge;

  TaskRuns(MapOutputCollector.Context task) {
    conf = task.getJobConf();
    files = task.getMapTask().getMapOutputFile();
    reporter = task.getReporter();
    held = new ShuffleRecords[conf.getNumReduceTasks()];
    room = Cluster.of(conf).heapPerTask() / 10;
    startRun();
  }

  private void startRun() {
    longestHeld = 0;
    for (int partition = 0; partition < held.length; partition++) {
      held[partition] = new ShuffleRecords();
    }
  }

  /** Adds to the latest run, whose words the caller keeps in order. */
  void add(Text word, long count, int partition) {
    bytes += held[partition].add(word.getBytes(), 0, word.getLength(), count);
    longestHeld = Math.max(longestHeld, word.getLength());
    records++;
  }

  boolean isRunFull() {
    return bytes - bytesSpilled > room;
  }

  /** Whether one more run could be merged with the spills in a single pass. */
  boolean canMergeMore() {
    return spills.size() < JobProperty.SORT_FACTOR.number(conf, 0) && bytesToMerge <= room;
  }

  /** Ends the latest run. */
  void spill() throws IOException {
    // Hadoop's sort buffer numbers its own spills from 0 up.
    Path path = files.getSpillFileForWrite(-1 - spills.size(), bytes - bytesSpilled);
    spills.add(RunFile.write(path, conf, this::writeHeld));
    bytesSpilled = bytes;
    bytesToMerge += longestHeld;
    startRun();
  }

  /** Passes the spills' pairs on, and deletes them. */
  void moveTo(MapOutputCollector<Text, VLongWritable> collector)
      throws IOException, InterruptedException {
    Text word = new Text();
    VLongWritable count = new VLongWritable();
    for (RunFile spill : spills) {
      for (int partition = 0; partition < held.length; partition++) {
        try (RunReader pair = spill.open(partition)) {
          while (pair.advance()) {
            word.set(pair.bytes, pair.start, pair.end - pair.start);
            count.set(pair.count);
            collector.collect(word, count, partition);
          }
        }
      }
    }
    reporter.incrCounter(TaskCounter.SPILLED_RECORDS, records);
    deleteSpills();
  }

  /** Makes all the runs into the task's output. */
  void writeOutput() throws IOException {
    boolean merges = !spills.isEmpty();
    if (merges) {
      spill();
    }
    Path data = files.getOutputFileForWrite(bytes);
    Path index =
        files.getOutputIndexFileForWrite(
            (long) held.length * MapTask.MAP_OUTPUT_INDEX_RECORD_LENGTH);
    RunFile output = RunFile.write(data, conf, merges ? this::writeMerged : this::writeHeld);
    output.index().writeToFile(index, conf);
    deleteSpills();
    // The NodeManager's shuffle handler reads them as a member of the group.
    RunFile.disk(conf).setPermission(data, new FsPermission("640"));
    RunFile.disk(conf).setPermission(index, new FsPermission("640"));
    for (int partition = 0; partition < held.length; partition++) {
      reporter.incrCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES, output.length(partition));
    }
    reporter.incrCounter(TaskCounter.MAP_OUTPUT_RECORDS, records);
    reporter.incrCounter(TaskCounter.SPILLED_RECORDS, merges ? 2 * records : records);
    reporter.incrCounter(TaskCounter.MAP_OUTPUT_BYTES, bytes);
  }

  private void writeHeld(int partition, OutputStream out) throws IOException {
    held[partition].moveTo(out);
  }

  private void writeMerged(int partition, OutputStream out) throws IOException {
    ShuffleRecords merged = new ShuffleRecords();
    try (WordMerge merge = new WordMerge(spills, spill -> spill.open(partition))) {
      for (WordCursor pair = merge.next(); pair != null; pair = merge.next()) {
        merged.add(pair.bytes, pair.start, pair.end, pair.count);
        if (merged.moveFullPageTo(out)) {
          reporter.progress();
        }
      }
    }
    merged.moveTo(out);
  }

  private void deleteSpills() throws IOException {
    for (RunFile spill : spills) {
      spill.delete();
    }
  }
}
