package dev.wordmill.baselines;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** The textbook program with {@code split} and no combiner. It counts the empty word too. */
public final class TextbookSplit extends TextbookJob.WordMapper {

  public static void main(String[] args) throws Exception {
    TextbookJob.run(TextbookSplit.class, false, args);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    for (String word : line.toString().split("\\s+", 0)) {
      emit(word, context);
    }
  }
}
