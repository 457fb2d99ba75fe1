package dev.wordmill.job.input;

import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a slice. The local runner's tasks share a JVM, so those that share a file take
 * blocks from one pass in turn, and the file is unpacked and parsed only once.
 */
final class Reading {
  private static final AtomicLong SHARES = new AtomicLong();
  private static final Map<Long, Reading> SHARED = new ConcurrentHashMap<>();

  private final SliceSource source;
  private final BlockCutter cutter;
  private final Scope scope;
  private final Slice slice;
  private boolean opened;
  private boolean ended;
  private int left;

  Reading(Slice slice, SliceSource source, BlockCutter cutter, Scope scope) {
    this.slice = slice;
    this.source = source;
    this.cutter = cutter;
    this.scope = scope;
  }

  /** A whole file, to be given to this many tasks. */
  static Slice shared(InputFile file, int sharers) {
    return new Slice(file, 0, file.length(), sharers, SHARES.incrementAndGet());
  }

  /** The pass that another task has begun on this slice, or else this one. */
  Reading orShared() {
    return slice.sharers() == 1 ? this : SHARED.computeIfAbsent(slice.share(), share -> this);
  }

  /**
   * The next block, not yet checked, or null at the end.
   *
   * @param keep copies a block that another task's turn would overwrite
   */
  synchronized @Nullable Block next(UnaryOperator<Block> keep) throws IOException {
    if (ended) {
      return null;
    }
    ended = true; // A fault ends the pass for the other tasks too.
    if (!opened) {
      opened = true;
      SliceSource.Text text = source.open(scope);
      cutter.reset(text.bytes(), text.origin());
    }
    Block block = cutter.next();
    ended = block == null;
    return block == null || slice.sharers() == 1 ? block : keep.apply(block);
  }

  /** The stored bytes read so far, for each sharer. */
  float bytesDone() {
    return source.progress() * bytes();
  }

  long bytes() {
    return slice.length() / slice.sharers();
  }

  /** A task leaves at the end, or when the job fails; either way no other needs more. */
  synchronized void leave() throws IOException {
    ended = true;
    if (++left == slice.sharers()) {
      SHARED.remove(slice.share());
    }
    source.close();
  }
}
