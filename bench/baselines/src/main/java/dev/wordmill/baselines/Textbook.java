package dev.wordmill.baselines;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** The textbook program: the new API, StringTokenizer and a combiner. */
public final class Textbook extends TextbookJob.WordMapper {

  public static void main(String[] args) throws Exception {
    TextbookJob.run(Textbook.class, true, args);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    for (StringTokenizer words = new StringTokenizer(line.toString()); words.hasMoreTokens(); ) {
      emit(words.nextToken(), context);
    }
  }
}
