package dev.wordmill.baselines;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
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
public final class TextbookJob {
  private TextbookJob() {}

  /** With this property, mappers sum in a {@link HashMap}: the usual optimisation by hand. */
  public static final String HASH_MAP = "textbook.hashmap";

  /**
   * A mapper that emits (word, 1), or with {@link #HASH_MAP} sums first. It reuses its writables.
   */
  abstract static class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    private static final int MOST_WORDS = 4_000_000;

    private final Map<String, int[]> sums = new HashMap<>();
    private final IntWritable count = new IntWritable(1);
    private final Text key = new Text();
    private boolean summing;

    @Override
    protected void setup(Context context) {
      summing = context.getConfiguration().getBoolean(HASH_MAP, false);
    }

    void emit(String word, Context context) throws IOException, InterruptedException {
      if (!summing) {
        key.set(word);
        context.write(key, count);
      } else if (sums.computeIfAbsent(word, first -> new int[1])[0]++ == 0
          && sums.size() > MOST_WORDS) {
        cleanup(context);
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (Map.Entry<String, int[]> sum : sums.entrySet()) {
        key.set(sum.getKey());
        count.set(sum.getValue()[0]);
        context.write(key, count);
      }
      sums.clear();
    }
  }

  static void run(Class<? extends WordMapper> mapper, boolean combine, String[] args)
      throws IOException, InterruptedException, ClassNotFoundException {
    GenericOptionsParser options = new GenericOptionsParser(args);
    String[] paths = options.getRemainingArgs();
    Job job = Job.getInstance(options.getConfiguration(), mapper.getName());
    job.setMapperClass(mapper);
    if (combine && !job.getConfiguration().getBoolean(HASH_MAP, false)) {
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
