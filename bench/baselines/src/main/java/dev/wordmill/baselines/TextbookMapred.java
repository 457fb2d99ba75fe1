package dev.wordmill.baselines;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;
import org.apache.hadoop.util.GenericOptionsParser;

/** The textbook program on the old API, whose mapper and reducer come with Hadoop. */
public final class TextbookMapred {
  private TextbookMapred() {}

  public static void main(String[] args) throws IOException {
    GenericOptionsParser options = new GenericOptionsParser(args);
    List<Path> paths = Stream.of(options.getRemainingArgs()).map(Path::new).toList();
    JobConf job = new JobConf(options.getConfiguration());
    job.setMapperClass(TokenCountMapper.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.setInputPaths(job, paths.subList(0, paths.size() - 1).toArray(Path[]::new));
    FileOutputFormat.setOutputPath(job, paths.get(paths.size() - 1));
    JobClient.runJob(job);
  }
}
