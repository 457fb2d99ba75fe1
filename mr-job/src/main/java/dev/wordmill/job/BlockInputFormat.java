package dev.wordmill.job;

import dev.wordmill.job.input.Block;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.input.Splits;
import dev.wordmill.job.local.LocalEngine;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Gives the mappers their text in blocks of many lines, as a record for each line costs too much.
 */
public final class BlockInputFormat extends InputFormat<NullWritable, Block> {
  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    JobSettings settings = JobProperties.read(conf);
    InputFiles files = InputFiles.list(settings.inputs(), conf);
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(),
        files.files().stream().map(file -> file.path()).toArray(Path[]::new),
        conf);
    return List.copyOf(
        Splits.plan(files, settings.input(), settings.splitSize(), LocalEngine.slots(conf), conf));
  }

  @Override
  public RecordReader<NullWritable, Block> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new BlockRecordReader();
  }
}
