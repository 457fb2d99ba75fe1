package dev.wordmill.job.input;

import dev.wordmill.tokenizers.Scope;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads slices as blocks of valid UTF-8 that end where a tokenizer's {@link Scope} allows. */
public final class BlockReader implements Closeable {
  private final List<Slice> slices;
  private final InputOptions options;
  private final Scope scope;
  private final Configuration conf;
  private final Damage damage;
  private final BlockCutter cutter;
  private final long totalBytes;
  private final UnaryOperator<Block> keep = this::copy;
  private byte[] kept = {};
  private int next;
  private volatile long bytesDone;
  private volatile @Nullable Reading reading;

  public BlockReader(List<Slice> slices, InputOptions options, Scope scope, Configuration conf) {
    this.slices = slices;
    this.options = options;
    this.scope = scope;
    this.conf = conf;
    damage = new Damage(options.lenient());
    cutter = new BlockCutter(scope, damage);
    totalBytes = slices.stream().mapToLong(slice -> slice.length() / slice.sharers()).sum();
  }

  /** A reader of whole files. */
  public static BlockReader of(
      InputFiles input, InputOptions options, Scope scope, Configuration conf) throws IOException {
    input.requireField(options, conf);
    List<Slice> slices =
        input.files().stream().filter(file -> file.length() > 0).map(Slice::whole).toList();
    return new BlockReader(slices, options, scope, conf);
  }

  /** The next block, or null at the end. */
  public @Nullable Block next() throws IOException {
    while (true) {
      Reading current = reading;
      Block block = current == null ? null : current.next(keep);
      if (block != null) {
        return block.checked(damage);
      }
      close();
      if (next == slices.size()) {
        return null;
      }
      Slice slice = slices.get(next++);
      reading =
          new Reading(slice, new SliceSource(slice, options, conf, damage), cutter, scope)
              .orShared();
    }
  }

  private Block copy(Block block) {
    if (kept.length < block.bytes().length) {
      kept = new byte[block.bytes().length];
    }
    System.arraycopy(block.bytes(), 0, kept, 0, block.end());
    return new Block(kept, block.end(), block.origin());
  }

  /** The share that has been read, from 0 to 1. Any thread may ask. */
  public float progress() {
    Reading current = reading;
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
    Reading current = reading;
    if (current != null) {
      reading = null;
      bytesDone += current.bytes();
      current.leave();
    }
  }
}
