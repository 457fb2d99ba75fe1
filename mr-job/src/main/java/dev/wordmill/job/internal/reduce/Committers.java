package dev.wordmill.job.internal.reduce;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Checks a job's output committer before the job starts. */
public final class Committers {
  private Committers() {}

  /**
   * The local runner would only log a bad committer setting, and leave the job running for ever.
   */
  public static void check(OutputFormat<?, ?> format, Configuration conf)
      throws IOException, InterruptedException {
    format.getOutputCommitter(new TaskAttemptContextImpl(conf, new TaskAttemptID()));
  }
}
