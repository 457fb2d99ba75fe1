package dev.wordmill.job.internal.merge;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** A k-way merge of sorted (word, count) pairs. */
public final class WordMerge implements Closeable {
  private final List<WordCursor> readers = new ArrayList<>();
  private final PriorityQueue<WordCursor> waiting = new PriorityQueue<>();
  private @Nullable WordCursor least;

  public <S> WordMerge(List<S> sources, IOFunction<S, WordCursor> open) throws IOException {
    try {
      for (S source : sources) {
        WordCursor reader = open.apply(source);
        readers.add(reader);
        if (reader.advance()) {
          waiting.add(reader);
        }
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** The reader that stands at the next pair, or null at the end. */
  public @Nullable WordCursor next() throws IOException {
    WordCursor reader = least;
    if (reader != null && reader.advance()) {
      WordCursor rival = waiting.peek();
      if (rival == null || reader.compareTo(rival) <= 0) {
        return reader;
      }
      waiting.add(reader);
    }
    least = waiting.poll();
    return least;
  }

  @Override
  public void close() {
    readers.forEach(IOUtils::closeQuietly);
  }
}
