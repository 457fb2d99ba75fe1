package dev.wordmill.job.internal.shuffle;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import org.apache.hadoop.util.functional.FutureIO;

/**
 * A parallel merge tree, for a job with one reducer on many cores. Every map task meets most of the
 * words, so with many tasks a single merge would take longer than the map phase.
 */
final class MergeTree {
  static final int BRANCHES = 4;

  private final LongAdder repeats = new LongAdder();

  /** Sums the files, which lie in the job's scratch folder, into {@link #BRANCHES} or fewer. */
  List<RunFile> narrow(List<RunFile> outputs, int threads)
      throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<RunFile> files = outputs;
      while (files.size() > BRANCHES) {
        List<Future<RunFile>> sums = new ArrayList<>();
        for (int i = 0; i < files.size(); i += BRANCHES) {
          List<RunFile> few = files.subList(i, Math.min(files.size(), i + BRANCHES));
          sums.add(pool.submit(() -> sum(few)));
        }
        files = new ArrayList<>();
        for (Future<RunFile> sum : sums) {
          files.add(sum.get());
        }
      }
      return files;
    } catch (ExecutionException e) {
      return FutureIO.raiseInnerCause(e);
    } finally {
      pool.shutdownNow();
    }
  }

  /** The pairs that it has summed into an earlier pair of the same word. */
  long repeats() {
    return repeats.sum();
  }

  private RunFile sum(List<RunFile> few) throws IOException {
    RunFile first = few.get(0);
    RunFile sum =
        RunFile.write(
            first.path().suffix("+"), first.conf(), (partition, out) -> write(few, partition, out));
    for (RunFile file : few) {
      file.delete();
    }
    return sum;
  }

  private void write(List<RunFile> few, int partition, OutputStream out) throws IOException {
    ShuffleRecords records = new ShuffleRecords();
    try (SummingMerge words = new SummingMerge(few, partition)) {
      while (words.advance()) {
        records.add(words.word.getBytes(), 0, words.word.getLength(), words.sum);
        records.moveFullPageTo(out);
      }
      repeats.add(words.repeats);
    }
    records.moveTo(out);
  }
}
