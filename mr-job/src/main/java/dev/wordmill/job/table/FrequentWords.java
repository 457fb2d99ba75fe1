package dev.wordmill.job.table;

import dev.wordmill.text.Utf8;
import java.util.Arrays;

/**
 * A direct-mapped cache in front of {@link Entries}, for the most frequent words of up to seven
 * bytes. It is small enough to stay in the CPU's cache. A word and its length are one long, and
 * have only one possible slot, so a look-up needs no branch.
 */
final class FrequentWords {
  private static final int SLOT_BITS = 14;
  private static final int LENGTH_AT = 56;
  private static final long BYTES = (1L << LENGTH_AT) - 1;

  /** A word tries to claim its slot once in every 2^this misses. */
  private static final int CLAIM_INTERVAL_BITS = 6;

  /** Pairs of a key and a count. Slot 0 keeps the key 0, and so takes the empty words. */
  private final long[] slots = new long[2 << SLOT_BITS];

  private final Entries entries;

  FrequentWords(Entries entries) {
    this.entries = entries;
  }

  /**
   * Packs a word and its length. A longer word gets a key that no slot holds. This always reads
   * eight bytes.
   */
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

  /**
   * Whether an entry's sum has just crossed a multiple of the interval, when its word may {@link
   * #claim} a slot.
   */
  static boolean mayClaim(long sum, long added) {
    return (sum ^ (sum - added)) >>> CLAIM_INTERVAL_BITS != 0;
  }

  /**
   * Gives a short word its slot, unless the word that holds the slot has been as frequent since the
   * last claim.
   */
  void claim(long first, long last) {
    int at = slot(first | last);
    if (last >>> LENGTH_AT < Long.BYTES && at != 0) {
      boolean free = slots[at + 1] >>> CLAIM_INTERVAL_BITS == 0;
      flush(at);
      if (free) {
        slots[at] = first | last;
      }
    }
  }

  /** Adds all the counts to their entries, and creates any entry that has been cleared. */
  void flushAll() {
    for (int at = 2; at < slots.length; at += 2) {
      flush(at);
    }
  }

  /** Forgets the words. Their counts must have been flushed. */
  void clear() {
    Arrays.fill(slots, 0);
  }

  private void flush(int at) {
    if (slots[at] != 0) {
      long first = slots[at] & BYTES;
      long last = slots[at] & ~BYTES;
      entries.addInline(0, entries.hash(first, 0, last), first, 0, last, slots[at + 1]);
      slots[at + 1] = 0;
    }
  }
}
