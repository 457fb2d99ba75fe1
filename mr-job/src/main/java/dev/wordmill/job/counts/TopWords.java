package dev.wordmill.job.counts;

import dev.wordmill.job.internal.merge.CountSorter;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the most frequent of the words that it is given, with ties in byte order. They are in a
 * heap while they fit in memory, and are sorted on disk after that.
 */
final class TopWords implements CountSink, Closeable {
  /** A {@link Ranked}, its array's header, and its places in the heap and in the sorted list. */
  private static final int BYTES_PER_WORD = 64;

  /** Beyond this, sorting on disk is faster than the heap. */
  private static final long MOST_HELD = 16 << 20;

  @SuppressWarnings("ArrayRecordComponent") // Compared only by BEST_FIRST.
  private record Ranked(byte[] word, long count) {
    void passTo(CountSink sink) {
      sink.accept(word, 0, word.length, count);
    }
  }

  private static final Comparator<Ranked> BEST_FIRST =
      Comparator.comparingLong((Ranked r) -> -r.count)
          .thenComparing(Ranked::word, Arrays::compareUnsigned);

  private final int size;
  private final Configuration conf;
  private final long room;
  private final PriorityQueue<Ranked> best = new PriorityQueue<>(BEST_FIRST.reversed());
  private long held;
  private @Nullable CountSorter sorter;

  TopWords(int size, Configuration conf) {
    this.size = size;
    this.conf = conf;
    room = Math.min(MOST_HELD, CountSorter.budget(conf));
  }

  /** Words of one count must come in byte order, as they do in any job's output. */
  @Override
  public void accept(byte[] utf8, int start, int end, long count) {
    if (sorter != null) {
      sorter.accept(utf8, start, end, count);
    } else if (best.size() < size || (size > 0 && count > best.element().count)) {
      best.add(new Ranked(Arrays.copyOfRange(utf8, start, end), count));
      held += BYTES_PER_WORD + end - start;
      if (best.size() > size) {
        held -= BYTES_PER_WORD + best.remove().word.length;
      }
      if (held > room) {
        Uncheck.run(this::moveToDisk);
      }
    }
  }

  private void moveToDisk() throws IOException {
    CountSorter onDisk = new CountSorter(false, conf);
    sorter = onDisk;
    best.forEach(entry -> entry.passTo(onDisk));
    best.clear();
  }

  /** Passes on the words, the most frequent first, and forgets them. */
  void drain(CountSink sink) throws IOException {
    if (sorter == null) {
      best.stream().sorted(BEST_FIRST).forEachOrdered(entry -> entry.passTo(sink));
    } else {
      long[] passed = {0};
      sorter.finish(
          (utf8, start, end, count) -> {
            if (passed[0]++ < size) {
              sink.accept(utf8, start, end, count);
            }
          });
    }
    close();
  }

  @Override
  public void close() {
    best.clear();
    held = 0;
    if (sorter != null) {
      sorter.close();
      sorter = null;
    }
  }
}
