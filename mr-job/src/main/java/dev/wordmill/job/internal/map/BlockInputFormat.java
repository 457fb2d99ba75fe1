package dev.wordmill.job.internal.map;

import dev.wordmill.input.read.Block;
import dev.wordmill.job.internal.client.WordCountJob;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Gives the mappers their text in blocks of many lines, as a record for each line costs too much.
 */
public final class BlockInputFormat extends InputFormat<NullWritable, Block> {
  @Override
  public List<InputSplit> getSplits(JobContext job) {
    return ((WordCountJob) job).splits();
  }

  @Override
  public RecordReader<NullWritable, Block> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new BlockRecordReader();
  }
}
