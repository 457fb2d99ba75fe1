package dev.wordmill.job.table;

import dev.wordmill.text.Utf8;
import java.util.Arrays;

/**
 * Sums the most frequent words of some {@link Entries} that have up to seven bytes, in a table that
 * stays in the CPU's cache. Such a word and its length are one long, and have only one possible
 * slot, so a look-up needs no branch.
 */
final class FrequentWords {
  private static final int SLOT_BITS = 14;
  private static final int LENGTH_AT = 56;
  private static final long BYTES = (1L << LENGTH_AT) - 1;

  /** A word asks for its slot each time that it has been missed 2^this more times. */
  private static final int TURN_BITS = 6;

  /** A key and a count in each. Slot 0 keeps the key 0, and so takes the empty words. */
  private final long[] slots = new long[2 << SLOT_BITS];

  private final Entries entries;

  FrequentWords(Entries entries) {
    this.entries = entries;
  }

  /** All longer words have one key, which is never in a slot. It reads eight bytes in any case. */
  private static long key(byte[] utf8, int start, int end) {
    int length = Math.min(end - start, Long.BYTES);
    return (Utf8.eightBytes(utf8, start) & ~(-1L << (length * Byte.SIZE)))
        | (long) length << LENGTH_AT;
  }

  private static int slot(long key) {
    return 2 * (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
  }

  /** Adds to the word's count and returns 0 if it is here; else returns 1. */
  int tryAdd(byte[] utf8, int start, int end, long count) {
    long key = key(utf8, start, end);
    int at = slot(key);
    long differs = slots[at] ^ key;
    long missed = (differs | -differs) >> (Long.SIZE - 1);
    slots[at + 1] += count & ~missed;
    return (int) -missed;
  }

  /** Whether an entry's sum has just passed the mark at which its word may {@link #claim}. */
  static boolean hasTurn(long sum, long added) {
    return (sum ^ (sum - added)) >>> TURN_BITS != 0;
  }

  /**
   * Gives an entry's word its slot, if it is short, unless the word there has been as frequent of
   * late.
   */
  void claim(long first, long last) {
    int at = slot(first | last);
    if (last >>> LENGTH_AT < Long.BYTES && at != 0) {
      boolean free = slots[at + 1] >>> TURN_BITS == 0;
      settle(at);
      if (free) {
        slots[at] = first | last;
      }
    }
  }

  /** Moves all the counts to their entries, which it makes if they were cleared. */
  void settleAll() {
    for (int at = 2; at < slots.length; at += 2) {
      settle(at);
    }
  }

  /** Forgets the words, once they are settled. */
  void clear() {
    Arrays.fill(slots, 0);
  }

  private void settle(int at) {
    if (slots[at] != 0) {
      long first = slots[at] & BYTES;
      long last = slots[at] & ~BYTES;
      entries.addInline(0, entries.hash(first, 0, last), first, 0, last, slots[at + 1]);
      slots[at + 1] = 0;
    }
  }
}
