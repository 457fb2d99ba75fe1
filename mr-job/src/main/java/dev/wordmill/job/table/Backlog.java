package dev.wordmill.job.table;

import java.util.Arrays;

/**
 * Words that wait to be added to {@link Entries}, each laid out as an entry, in lanes by their
 * hashes. A lane's words need only one part of a large table, and that part fits in the CPU's cache
 * while they are added.
 */
final class Backlog {
  private static final int STRIDE = Entries.STRIDE;

  /** The entries that a lane serves at least, and half of the most: 400 KB with their index. */
  private static final int ENTRIES_PER_LANE = 1 << 13;

  /** Enough to use each cached entry again. */
  private static final int WORDS_PER_LANE = 1 << 15;

  private static final int BYTES_PER_WORD = STRIDE * Long.BYTES + Integer.BYTES;
  private static final int FEWEST_LANES = 8;
  private static final int MOST_LANES = 64;

  final long[] words;
  final int[] hashes;
  private final int[] ends;
  private final int laneLongs;

  /** With one lane, for a table that fits in the cache whole, it holds one batch. */
  Backlog(int lanes, int batch) {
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

  /** What it takes of its table's budget. One batch counts as nothing. */
  long bytes() {
    return lanes() == 1 ? 0 : (long) hashes.length * BYTES_PER_WORD;
  }

  int lanes() {
    return ends.length;
  }

  /**
   * Lanes take the index's lines in turn. One stretch of it would overflow with a lane's new words.
   */
  int laneOf(int hash) {
    return Entries.lineOf(hash) & (ends.length - 1);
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
