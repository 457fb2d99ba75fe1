package dev.wordmill.input.read;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.format.EmptyFiles;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Formats;
import dev.wordmill.input.internal.range.RangeSource;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.Scope;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads ranges as blocks of valid UTF-8 that end where a tokenizer's {@link Scope} allows. */
public final class BlockReader implements Closeable {
  private final List<FileRange> ranges;
  private final InputOptions options;
  private final Scope scope;
  private final SharedPasses passes;
  private final Configuration conf;
  private final DamageLog damage;
  private final BlockSplitter splitter;
  private final long totalBytes;
  private final UnaryOperator<TextBlock> copier = this::copy;
  private byte[] copyBuffer = {};
  private int next;
  private volatile long bytesDone;
  private volatile @Nullable ReadPass reading;

  /** A reader of ranges that it shares with no other. */
  public BlockReader(
      List<FileRange> ranges, InputOptions options, Scope scope, Configuration conf) {
    this(ranges, options, scope, new SharedPasses(), conf);
    if (ranges.stream().anyMatch(range -> range.sharers() > 1)) {
      throw new IllegalStateException("each reader would count all of a shared range");
    }
  }

  public BlockReader(
      List<FileRange> ranges,
      InputOptions options,
      Scope scope,
      SharedPasses passes,
      Configuration conf) {
    this.passes = passes;
    this.ranges = passes.withStream(ranges);
    this.options = options;
    this.scope = scope;
    this.conf = conf;
    damage = new DamageLog(options.lenient());
    splitter = new BlockSplitter(scope, damage);
    totalBytes = ranges.stream().mapToLong(range -> range.length() / range.sharers()).sum();
  }

  /** A reader of whole files. */
  public static BlockReader of(
      InputFiles input, InputOptions options, Scope scope, Configuration conf) throws IOException {
    requireField(input, options, conf);
    List<FileRange> ranges =
        input.files().stream().filter(file -> file.length() > 0).map(FileRange::whole).toList();
    return new BlockReader(ranges, options, scope, conf);
  }

  /**
   * Checks that each field that the options name is in some record.
   *
   * @throws InputException with the names that there are
   */
  public static void requireField(InputFiles input, InputOptions options, Configuration conf)
      throws IOException {
    EmptyFiles.refuse(input, options);
    if (options.fields().isEmpty() && Formats.describesTable(options)) {
      throw new InputException(
          Message.of(
              "a table is read only if ",
              Message.option("field"),
              " names a column; give that too"),
          null);
    }
    if (options.fields().isEmpty() && options.by() == null) {
      return;
    }
    List<InputFile> files = input.files().stream().filter(file -> file.length() > 0).toList();
    List<String> wanted = new ArrayList<>(options.fields());
    if (options.by() != null && files.stream().allMatch(file -> file.group() == null)) {
      wanted.add(options.by());
    }
    FieldSearch search = new FieldSearch(wanted);
    for (int i = 0; i < files.size() && search.isOpen(); i++) {
      RangeSource.toInspect(files.get(i), options, conf).search(search, options.lenient());
    }
    search.conclude(files, options);
  }

  /** The next block, or null at the end. */
  public @Nullable Block next() throws IOException {
    while (true) {
      ReadPass current = reading;
      TextBlock block = current == null ? null : current.next(copier);
      if (block != null) {
        return block.checked(damage);
      }
      close();
      if (next == ranges.size()) {
        return null;
      }
      FileRange range = ranges.get(next++);
      RangeSource source =
          new RangeSource(range, options, scope, conf, damage).continuedBy(passes.streamOf(range));
      reading = passes.join(range, new ReadPass(range, source, splitter));
    }
  }

  private TextBlock copy(TextBlock block) {
    if (copyBuffer.length < block.bytes().length) {
      copyBuffer = new byte[block.bytes().length];
    }
    System.arraycopy(block.bytes(), 0, copyBuffer, 0, block.end());
    return new TextBlock(copyBuffer, block.end(), block.origin(), block.records(), block.group());
  }

  /** The share that has been read, from 0 to 1. Any thread may ask. */
  public float progress() {
    ReadPass current = reading;
    float part = current == null ? 0 : current.bytesDone();
    return Math.min(1, (bytesDone + part) / Math.max(1, totalBytes));
  }

  /** What lenient reading has replaced or skipped so far. */
  public Damage damage() {
    return damage;
  }

  @Override
  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the reading thread writes it.
  public void close() throws IOException {
    ReadPass current = reading;
    if (current != null) {
      reading = null;
      bytesDone += current.bytes();
      current.leave();
    }
  }
}
