package dev.wordmill.job.counts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.cluster.NamelessUser;
import dev.wordmill.job.format.CountWriter;
import dev.wordmill.job.internal.merge.PartReader;
import dev.wordmill.job.internal.merge.WordCursor;
import dev.wordmill.job.internal.merge.WordMerge;
import dev.wordmill.job.table.GroupKeys;
import dev.wordmill.storage.JobFiles;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.PlainLocalFileSystem;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;

/**
 * Reads a job's output folder as one list, however many parts it has. It is in the words' byte
 * order, unless the job sorted by count. If the job counted by group, each word has its group and a
 * tab before it.
 */
public final class Counts {
  /**
   * More parts than this are merged in several passes, as a process can open only so many files.
   */
  private static final int MOST_OPEN = 64;

  private final Configuration conf;
  private final List<Path> parts;

  public Counts(Path folder, Configuration conf) throws IOException {
    NamelessUser.logIn();
    this.conf = conf;
    parts = JobFiles.parts(PlainLocalFileSystem.orOther(folder, conf), folder);
  }

  /** Passes on every word. An {@link UncheckedIOException} from the sink is unwrapped. */
  public void forEach(CountSink sink) throws IOException {
    if (parts.size() <= MOST_OPEN) {
      merge(parts, sink);
      return;
    }
    try (Scratch scratch = Scratch.create()) {
      List<Path> left = new ArrayList<>(parts);
      while (left.size() > MOST_OPEN) {
        List<Path> some = left.subList(0, Math.min(MOST_OPEN, left.size() - MOST_OPEN + 1));
        java.nio.file.Path merged = scratch.path().resolve("merged-" + left.size());
        try (OutputStream out = Files.newOutputStream(merged)) {
          CountWriter lines = new CountWriter(out);
          merge(some, lines.asSink());
          lines.flush();
        }
        some.clear();
        left.add(Locations.of(merged));
      }
      merge(left, sink);
    }
  }

  private void merge(List<Path> files, CountSink sink) throws IOException {
    try (WordMerge merge = new WordMerge(files, part -> new PartReader(open(part), part))) {
      for (WordCursor pair = merge.next(); pair != null; pair = merge.next()) {
        sink.accept(pair.bytes, pair.start, pair.end, pair.count);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Writes the lines that a single reducer would have. */
  public void writeTo(OutputStream out) throws IOException {
    if (parts.size() == 1) {
      try (InputStream in = open(parts.get(0))) {
        IOUtils.copy(in, out, 1 << 16);
      }
      return;
    }
    CountWriter lines = new CountWriter(out);
    forEach(lines.asSink());
    lines.flush();
  }

  /** All the counts in memory, in order. */
  public Map<String, Long> toMap() throws IOException {
    Map<String, Long> counts = new LinkedHashMap<>();
    forEach((utf8, from, to, count) -> counts.put(new String(utf8, from, to - from, UTF_8), count));
    return counts;
  }

  /** The {@code n} most frequent words in memory, ties in byte order. */
  public List<Count> top(int n) throws IOException {
    List<Count> top = new ArrayList<>();
    top(n, top::add);
    return top;
  }

  /**
   * Passes on those words, in bounded memory however many they are. An {@link UncheckedIOException}
   * from the reader is unwrapped.
   */
  public void top(int n, Consumer<Count> reader) throws IOException {
    top(n, false, reader);
  }

  /** The same for each group, for a job that counted by group. */
  public void topOfEachGroup(int n, Consumer<Count> reader) throws IOException {
    top(n, true, reader);
  }

  private void top(int n, boolean grouped, Consumer<Count> reader) throws IOException {
    CountSink out =
        (utf8, from, to, count) ->
            reader.accept(new Count(new String(utf8, from, to - from, UTF_8), count));
    Text group = new Text();
    try (TopWords top = new TopWords(n, conf)) {
      forEach(
          (key, start, end, count) -> {
            int tab = grouped ? GroupKeys.groupEnd(key, start) : start;
            if (!Arrays.equals(group.getBytes(), 0, group.getLength(), key, start, tab)) {
              Uncheck.run(() -> top.drain(out));
              group.set(key, start, tab - start);
            }
            top.accept(key, start, end, count);
          });
      top.drain(out);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private InputStream open(Path part) throws IOException {
    InputStream in = PlainLocalFileSystem.orOther(part, conf).open(part);
    CompressionCodec codec = JobFiles.codec(part, conf);
    return codec == null ? in : codec.createInputStream(in);
  }
}
