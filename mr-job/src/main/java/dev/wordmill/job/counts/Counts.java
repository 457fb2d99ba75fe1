package dev.wordmill.job.counts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.internal.files.Locations;
import dev.wordmill.job.internal.merge.CountWriter;
import dev.wordmill.job.internal.merge.PartReader;
import dev.wordmill.job.internal.merge.WordCursor;
import dev.wordmill.job.internal.merge.WordMerge;
import dev.wordmill.job.internal.output.PlainLocalFileSystem;
import dev.wordmill.job.internal.output.Scratch;
import dev.wordmill.job.internal.table.GroupKeys;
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
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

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
  private final List<Path> parts = new ArrayList<>();

  public Counts(Path folder, Configuration conf) throws IOException {
    this.conf = conf;
    for (FileStatus file : PlainLocalFileSystem.orOther(folder, conf).listStatus(folder)) {
      String name = file.getPath().getName();
      if (file.isFile() && !name.startsWith("_") && !name.startsWith(".")) {
        parts.add(file.getPath());
      }
    }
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

  /** The {@code n} most frequent words, ties in byte order. */
  public List<Count> top(int n) throws IOException {
    TopWords top = new TopWords(n);
    forEach(top);
    return top.take();
  }

  /**
   * Passes on the {@code n} most frequent words of each group, for a job that counted by group. An
   * {@link UncheckedIOException} from the reader is unwrapped.
   */
  public void topOfEachGroup(int n, Consumer<Count> reader) throws IOException {
    TopWords top = new TopWords(n);
    Text group = new Text();
    forEach(
        (key, start, end, count) -> {
          int tab = GroupKeys.groupEnd(key, start);
          if (!Arrays.equals(group.getBytes(), 0, group.getLength(), key, start, tab)) {
            top.take().forEach(reader);
            group.set(key, start, tab - start);
          }
          top.accept(key, start, end, count);
        });
    try {
      top.take().forEach(reader);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private InputStream open(Path part) throws IOException {
    InputStream in = PlainLocalFileSystem.orOther(part, conf).open(part);
    CompressionCodec codec =
        part.getName().contains(".") ? new CompressionCodecFactory(conf).getCodec(part) : null;
    return codec == null ? in : codec.createInputStream(in);
  }
}
