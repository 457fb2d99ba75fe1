package dev.wordmill.input.read;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.split.FileRange;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ReadAheadInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Lets the tasks of one local job share a single sequential read: of a file that cannot be split,
 * or of the rest of a piped stream whose head was copied to a file.
 */
public final class SharedPasses implements Closeable {
  private static final long STREAM = -1;

  /**
   * The read-ahead buffer's size. A pipe holds less than a block, so without it the tasks would
   * wait for the writer at every block.
   */
  private static final int READ_AHEAD =
      (int) Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 32);

  private final Map<Long, ReadPass> passes = new ConcurrentHashMap<>();
  private final ExecutorService reader = Executors.newSingleThreadExecutor(SharedPasses::daemon);
  private volatile @Nullable BoundedInputStream stream;

  /** Takes the rest of a stream if its head shows plain text, whose lines can be read alone. */
  public boolean takeStream(
      InputFile head, InputStream rest, InputOptions options, Configuration conf)
      throws IOException {
    if (options.fields().isEmpty() && Storage.isPlainLines(head, options, conf)) {
      InputStream ahead =
          ReadAheadInputStream.builder()
              .setInputStream(rest)
              .setBufferSize(READ_AHEAD)
              .setExecutorService(reader)
              .get();
      stream = BoundedInputStream.builder().setInputStream(ahead).get();
    }
    return stream != null;
  }

  /** A read of a silent pipe cannot be interrupted, and must not keep the JVM alive. */
  private static Thread daemon(Runnable reading) {
    Thread thread = new Thread(reading, "read-ahead");
    thread.setDaemon(true);
    return thread;
  }

  public long streamedBytes() {
    BoundedInputStream rest = stream;
    return rest == null ? 0 : rest.getCount();
  }

  /**
   * A task's ranges, followed by an empty one that stands for the rest of the stream, if there is
   * one.
   */
  List<FileRange> withStream(List<FileRange> ranges) {
    List<FileRange> all = new ArrayList<>(ranges);
    if (stream != null) {
      InputFile head = ranges.get(0).file();
      all.add(new FileRange(head, head.length(), head.length(), Integer.MAX_VALUE, STREAM));
    }
    return all;
  }

  /** The bytes of the range that stands for the rest of the stream; null for any other. */
  @Nullable InputStream streamOf(FileRange range) {
    return range.share() == STREAM ? stream : null;
  }

  /** The pass that another task has begun on this range, or else the caller's own. */
  ReadPass join(FileRange range, ReadPass own) {
    return range.sharers() == 1
        ? own
        : requireNonNullElse(passes.putIfAbsent(range.share(), own), own);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(stream, reader::shutdown);
  }
}
