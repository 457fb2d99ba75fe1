package dev.wordmill.job;

import dev.wordmill.job.local.LocalEngine;
import dev.wordmill.job.shuffle.LocalShuffle;
import dev.wordmill.job.shuffle.PresortedSorter;
import dev.wordmill.job.shuffle.SortedRunCollector;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The one job. Every tokenizer, combiner mode and cluster runs this. */
public final class WordCountJob {
  /** Their files are all open at once when the counts are read. */
  private static final int MOST_LOCAL_REDUCERS = 1000;

  private WordCountJob() {}

  /** Sets the job up, ready to submit, for the cluster that {@code conf} describes. */
  public static Job create(Configuration conf, JobSettings settings, Path output)
      throws IOException {
    Job job = Job.getInstance(conf, conf.get(MRJobConfig.JOB_NAME, "wordmill"));
    JobProperties.write(settings, job.getConfiguration());
    JobProperties.tableBudget(conf); // Refuses a bad size here, not in each task.
    job.setInputFormatClass(BlockInputFormat.class);
    job.setMapperClass(WordMapper.class);
    switch (settings.combiner()) {
      case NONE -> {}
      case HADOOP -> job.setCombinerClass(SumReducer.class);
      case IN_MAPPER -> expectSortedWords(job.getConfiguration());
    }
    job.setReducerClass(SumReducer.class);
    job.setNumReduceTasks(
        settings.reducers() > 0 ? settings.reducers() : Math.max(1, job.getNumReduceTasks()));
    if (LocalEngine.isLocal(conf) && job.getNumReduceTasks() > MOST_LOCAL_REDUCERS) {
      throw new IllegalArgumentException(
          "one machine runs up to " + MOST_LOCAL_REDUCERS + " reducers; lower --reducers");
    }
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(VLongWritable.class);
    job.setOutputFormatClass(CountOutputFormat.class);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }

  private static void expectSortedWords(Configuration conf) {
    conf.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, SortedRunCollector.class.getName());
    conf.set(MRJobConfig.MAP_SORT_CLASS, PresortedSorter.class.getName());
    if (LocalEngine.isLocal(conf)) {
      conf.set(MRConfig.SHUFFLE_CONSUMER_PLUGIN, LocalShuffle.class.getName());
    }
  }
}
