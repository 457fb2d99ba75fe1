package dev.wordmill.job.table;

import java.util.Arrays;

/**
 * Buffers words before they go into {@link Entries}, in lanes by hash (radix partitioning). The
 * words of one lane touch only a part of a large table, and that part fits in the CPU's cache. Each
 * word is laid out as an entry.
 */
final class InsertBuffer {
  private static final int STRIDE = Entries.STRIDE;

  /**
   * A lane serves between this many entries and twice as many, which is 400 KB with their index.
   */
  private static final int ENTRIES_PER_LANE = 1 << 13;

  /** A lane holds enough words to hit each of its entries more than once. */
  private static final int WORDS_PER_LANE = 1 << 15;

  private static final int BYTES_PER_WORD = STRIDE * Long.BYTES + Integer.BYTES;
  private static final int FEWEST_LANES = 8;
  private static final int MOST_LANES = 64;

  final long[] words;
  final int[] hashes;
  private final int[] ends;
  private final int laneLongs;

  /** A table that fits in the cache whole gets one lane, which holds one batch. */
  InsertBuffer(int lanes, int batch) {
    laneLongs = (lanes == 1 ? batch : WORDS_PER_LANE) * STRIDE;
    words = new long[lanes * laneLongs];
    hashes = new int[words.length / STRIDE];
    ends = new int[lanes];
    Arrays.setAll(ends, this::start);
  }

  /** The lanes that suit a table of so many entries, within some bytes. */
  static int lanesFor(int entries, long bytes) {
    long most = Math.min(MOST_LANES, bytes / (WORDS_PER_LANE * BYTES_PER_WORD));
    int lanes = Integer.highestOneBit((int) Math.min(most, entries / ENTRIES_PER_LANE));
    return lanes < FEWEST_LANES ? 1 : lanes;
  }

  /** The bytes that count against the table's budget. A single batch is too small to count. */
  long bytes() {
    return lanes() == 1 ? 0 : (long) hashes.length * BYTES_PER_WORD;
  }

  int lanes() {
    return ends.length;
  }

  /**
   * The index's cache lines are dealt to the lanes in turn. If a lane had one contiguous range, its
   * new words would overfill that range.
   */
  int laneOf(int hash) {
    return Entries.cacheLineOf(hash) & (ends.length - 1);
  }

  /** Returns whether the word's lane is now full. */
  boolean add(int hash, long first, long second, long last, long count) {
    int lane = laneOf(hash);
    long[] w = words;
    int at = ends[lane];
    w[at + 3] = count;
    w[at + 2] = last;
    w[at + 1] = second;
    w[at] = first;
    hashes[at / STRIDE] = hash;
    ends[lane] = at + STRIDE;
    return at + STRIDE == start(lane + 1);
  }

  /** Where a lane starts in {@link #words}. */
  int start(int lane) {
    return lane * laneLongs;
  }

  /** Empties a lane, and returns where its words end. They stay until the next is added. */
  int take(int lane) {
    int end = ends[lane];
    ends[lane] = start(lane);
    return end;
  }
}
