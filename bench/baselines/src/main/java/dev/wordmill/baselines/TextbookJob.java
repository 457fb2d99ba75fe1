package dev.wordmill.baselines;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.GenericOptionsParser;

/** The driver that the new-API programs share. Arguments: {@code [generic options] IN... OUT}. */
final class TextbookJob {
  private TextbookJob() {}

  /** A mapper that emits (word, 1), reusing its writables. */
  abstract static class OneEach extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final IntWritable one = new IntWritable(1);
    private final Text key = new Text();

    void emit(String word, Context context) throws IOException, InterruptedException {
      key.set(word);
      context.write(key, one);
    }
  }

  static void run(Class<? extends OneEach> mapper, boolean combine, String[] args)
      throws IOException, InterruptedException, ClassNotFoundException {
    GenericOptionsParser options = new GenericOptionsParser(args);
    String[] paths = options.getRemainingArgs();
    Job job = Job.getInstance(options.getConfiguration(), mapper.getName());
    job.setMapperClass(mapper);
    if (combine) {
      job.setCombinerClass(IntSumReducer.class);
    }
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    for (int i = 0; i < paths.length - 1; i++) {
      FileInputFormat.addInputPath(job, new Path(paths[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(paths[paths.length - 1]));
    System.exit(job.waitForCompletion(false) ? 0 : 1);
  }
}
