package dev.wordmill.job.input;

import dev.wordmill.tokenizers.Scope;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads slices as blocks of valid UTF-8 that end where a tokenizer's {@link Scope} allows. */
public final class BlockReader implements Closeable {
  private final List<Slice> slices;
  private final InputOptions options;
  private final Scope scope;
  private final Configuration conf;
  private final Damage damage;
  private final BlockCutter firstStripe;
  private final long totalBytes;

  private BlockCutter cutter;
  private int next;
  private long blocks;
  private volatile long bytesDone;
  private volatile @Nullable Reading reading;

  private record Reading(Slice slice, SliceSource source) {}

  public BlockReader(List<Slice> slices, InputOptions options, Scope scope, Configuration conf) {
    this.slices = slices;
    this.options = options;
    this.scope = scope;
    this.conf = conf;
    damage = new Damage(options.lenient());
    firstStripe = new BlockCutter(scope, damage);
    cutter = firstStripe;
    totalBytes = slices.stream().mapToLong(Slice::length).sum();
  }

  /** A reader of whole files. */
  public static BlockReader of(
      InputFiles input, InputOptions options, Scope scope, Configuration conf) {
    List<Slice> slices =
        input.files().stream().filter(file -> file.length() > 0).map(Slice::whole).toList();
    return new BlockReader(slices, options, scope, conf);
  }

  /** The next block, or null at the end. */
  public @Nullable Block next() throws IOException {
    while (true) {
      Reading current = reading;
      Block block = current == null ? null : cutter.next();
      if (current == null || block == null) {
        close();
        if (next == slices.size()) {
          return null;
        }
        open(slices.get(next++));
      } else if (blocks++ % current.slice.stripes() == current.slice.stripe()) {
        return BlockCutter.checked(block, damage);
      }
    }
  }

  private void open(Slice slice) throws IOException {
    // Every stripe meets the faults of the stream, and the first one counts them.
    Damage faults = slice.stripe() == 0 ? damage : new Damage(options.lenient());
    cutter = slice.stripe() == 0 ? firstStripe : new BlockCutter(scope, faults);
    SliceSource source = new SliceSource(slice, options, conf, faults);
    reading = new Reading(slice, source);
    SliceSource.Text text = source.open(scope);
    cutter.reset(text.bytes(), text.origin());
    blocks = 0;
  }

  /** The share that has been read, from 0 to 1. Any thread may ask. */
  public float progress() {
    Reading current = reading;
    float part = current == null ? 0 : current.source.progress() * current.slice.length();
    return Math.min(1, (bytesDone + part) / Math.max(1, totalBytes));
  }

  /** What lenient reading has replaced or skipped so far. */
  public Damage damage() {
    return damage;
  }

  @Override
  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the reading thread writes it.
  public void close() throws IOException {
    Reading current = reading;
    if (current != null) {
      reading = null;
      bytesDone += current.slice.length();
      current.source.close();
    }
  }
}
