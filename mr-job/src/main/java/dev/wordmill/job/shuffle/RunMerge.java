package dev.wordmill.job.shuffle;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The pairs of one partition of several {@link RunFile}s, in order. */
final class RunMerge implements Closeable {
  private final List<RunReader> readers = new ArrayList<>();
  private final PriorityQueue<RunReader> waiting = new PriorityQueue<>();
  private @Nullable RunReader least;

  RunMerge(List<RunFile> files, int partition) throws IOException {
    try {
      for (RunFile file : files) {
        RunReader reader = file.open(partition);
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
  @Nullable RunReader next() throws IOException {
    RunReader reader = least;
    if (reader != null && reader.advance()) {
      RunReader rival = waiting.peek();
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
