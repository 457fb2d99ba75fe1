package dev.wordmill.job;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The one job. Every tokenizer, combiner mode and cluster runs this. */
public final class WordCountJob {
  private WordCountJob() {}

  /** Sets the job up, ready to submit, for the cluster that {@code conf} describes. */
  public static Job create(Configuration conf, JobSettings settings, Path output)
      throws IOException {
    Job job = Job.getInstance(conf, conf.get(MRJobConfig.JOB_NAME, "wordmill"));
    JobProperties.write(settings, job.getConfiguration());
    job.setInputFormatClass(BlockInputFormat.class);
    job.setMapperClass(WordMapper.class);
    switch (settings.combiner()) {
      case NONE -> {}
      case HADOOP -> job.setCombinerClass(SumReducer.class);
      case IN_MAPPER ->
          job.getConfiguration().set(MRJobConfig.MAP_SORT_CLASS, PresortedSorter.class.getName());
    }
    job.setReducerClass(SumReducer.class);
    job.setNumReduceTasks(
        settings.reducers() > 0 ? settings.reducers() : Math.max(1, job.getNumReduceTasks()));
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(VLongWritable.class);
    job.setOutputFormatClass(CountOutputFormat.class);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }
}
