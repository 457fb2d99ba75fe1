package dev.wordmill.job.internal.reduce;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.format.CountWriter;
import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.internal.handover.TaskSetup;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.job.internal.timing.PartSampler;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Writes what {@link TextOutputFormat} does, with no string or lock for each line. */
public final class CountOutputFormat extends OutputFormat<Text, VLongWritable> {
  // Not a subclass of this, as Hadoop would then poll the file system's statistics for each line.
  private final TextOutputFormat<Text, VLongWritable> stock = new TextOutputFormat<>();

  @Override
  public void checkOutputSpecs(JobContext job) throws IOException, InterruptedException {
    stock.checkOutputSpecs(job);
    Committers.check(stock, job.getConfiguration());
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException {
    if (task.getTaskAttemptID().getTaskType() == TaskType.REDUCE) {
      // Hadoop calls no other code of ours between a reduce task's start and its shuffle.
      PartSampler.watch(task, TimePart.SHUFFLE);
    }
    return stock.getOutputCommitter(task);
  }

  @Override
  public RecordWriter<Text, VLongWritable> getRecordWriter(TaskAttemptContext context)
      throws IOException, InterruptedException {
    PartMarker marker = PartMarker.ofThisThread();
    marker.enter(TimePart.START_UP);
    JobSettings settings = TaskSetup.of(context.getConfiguration()).settings();
    marker.enter(TimePart.WRITE); // The rest of the task is writing, but for SumReducer's own work.
    RecordWriter<Text, VLongWritable> lines = new MarkedWriter(lineWriter(context), marker);
    return settings.minCount() > 1 || settings.input().isGrouped()
        ? new WordListWriter(lines, settings)
        : lines;
  }

  private RecordWriter<Text, VLongWritable> lineWriter(TaskAttemptContext context)
      throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    if (TextOutputFormat.getCompressOutput(context)) {
      return stock.getRecordWriter(context);
    }
    Path file = stock.getDefaultWorkFile(context, "");
    CountWriter lines =
        new CountWriter(
            file.getFileSystem(conf).create(file, false),
            JobProperty.OUTPUT_SEPARATOR.get(conf, "\t"));
    return new RecordWriter<>() {
      @Override
      public void write(Text word, VLongWritable count) throws IOException {
        lines.write(word.getBytes(), 0, word.getLength(), count.get());
      }

      @Override
      public void close(TaskAttemptContext context) throws IOException {
        lines.close();
      }
    };
  }

  /** Marks the time in a writer as writing. */
  private static final class MarkedWriter extends RecordWriter<Text, VLongWritable> {
    private final RecordWriter<Text, VLongWritable> lines;
    private final PartMarker marker;

    MarkedWriter(RecordWriter<Text, VLongWritable> lines, PartMarker marker) {
      this.lines = lines;
      this.marker = marker;
    }

    @Override
    public void write(Text word, VLongWritable count) throws IOException, InterruptedException {
      byte before = marker.enter(TimePart.WRITE);
      lines.write(word, count);
      marker.restore(before);
    }

    @Override
    public void close(TaskAttemptContext task) throws IOException, InterruptedException {
      lines.close(task);
    }
  }
}
