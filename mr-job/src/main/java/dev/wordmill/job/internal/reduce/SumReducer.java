package dev.wordmill.job.internal.reduce;

import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.job.internal.shuffle.LocalReduce;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.job.internal.timing.PartSampler;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskType;

/** Sums each word's counts, in 64 bits. It is the combiner too. */
public final class SumReducer extends Reducer<Text, VLongWritable, Text, VLongWritable> {
  private final VLongWritable total = new VLongWritable();
  private final long started = System.nanoTime();

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    boolean combines = context.getTaskAttemptID().getTaskType() == TaskType.MAP;
    if (combines) {
      PartSampler.watchCombiner(context);
    }
    PartMarker marker = PartMarker.ofThisThread();
    byte before = marker.enter(combines ? TimePart.COMBINE : TimePart.REDUCE);
    if (LocalReduce.isNeeded(context)) {
      LocalReduce.write(context);
      cleanup(context);
    } else {
      super.run(context);
    }
    marker.restore(before);
  }

  @Override
  protected void reduce(Text word, Iterable<VLongWritable> counts, Context context)
      throws IOException, InterruptedException {
    total.set(sum(counts));
    context.write(word, total);
  }

  public static long sum(Iterable<VLongWritable> counts) {
    long sum = 0;
    for (VLongWritable count : counts) {
      sum += count.get();
    }
    return sum;
  }

  @Override
  protected void cleanup(Context context) {
    if (context.getTaskAttemptID().getTaskType() == TaskType.REDUCE) {
      context
          .getCounter(WordCounter.REDUCER_MILLIS)
          .increment(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started));
    }
  }
}
