package dev.wordmill.job.internal.shuffle;

import dev.wordmill.job.internal.merge.WordCursor;
import dev.wordmill.job.internal.merge.WordMerge;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Steps through the words of a partition of several files, in order, each with its sum. */
final class SummingMerge implements Closeable {
  final Text word = new Text();
  long sum;

  /** The pairs that have been added to an earlier one of their word. */
  long repeats;

  private final WordMerge merge;
  private @Nullable WordCursor pair;

  SummingMerge(List<RunFile> files, int partition) throws IOException {
    merge = new WordMerge(files, file -> file.open(partition));
    pair = merge.next();
  }

  /** Moves to the next word, if there is one. */
  boolean advance() throws IOException {
    WordCursor next = pair;
    if (next == null) {
      return false;
    }
    word.set(next.bytes, next.start, next.end - next.start);
    sum = next.count;
    while ((next = merge.next()) != null
        && Arrays.equals(word.getBytes(), 0, word.getLength(), next.bytes, next.start, next.end)) {
      sum += next.count;
      repeats++;
    }
    pair = next;
    return true;
  }

  @Override
  public void close() {
    merge.close();
  }
}
