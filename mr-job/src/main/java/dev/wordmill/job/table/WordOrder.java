package dev.wordmill.job.table;

import java.util.Arrays;

/**
 * Sorts the words of compacted {@link Slots} four bytes at a time. An entry is one long: four bytes
 * of the word above its slot number. Sorting those as numbers is far cheaper than comparing words.
 */
final class WordOrder {
  private static final int RADIX_SORT_FROM = 256;

  private final Slots slots;
  private final long[] entries;
  private final long[] spare;
  private final int[] starts = new int[256];

  /** Ranges that are still tied: from, to and depth. Words may be too long for recursion. */
  private int[] pending = new int[96];

  private int pendingEnd;

  private WordOrder(Slots slots) {
    this.slots = slots;
    entries = new long[slots.size()];
    spare = new long[entries.length];
    Arrays.setAll(entries, slot -> slot);
  }

  /** The slot numbers in their words' byte order, each in the low half of a long. */
  static long[] of(Slots slots) {
    WordOrder order = new WordOrder(slots);
    order.push(0, slots.size(), 0);
    while (order.pendingEnd > 0) {
      int at = order.pendingEnd -= 3;
      order.sort(order.pending[at], order.pending[at + 1], order.pending[at + 2]);
    }
    return order.entries;
  }

  private void sort(int from, int to, int depth) {
    load(from, to, depth);
    if (to - from < RADIX_SORT_FROM) {
      Arrays.sort(entries, from, to);
    } else {
      for (int shift = Integer.SIZE; shift < Long.SIZE; shift += 2 * Byte.SIZE) {
        distribute(entries, spare, from, to, shift);
        distribute(spare, entries, from, to, shift + Byte.SIZE);
      }
    }
    pushTies(from, to, depth + Integer.BYTES);
  }

  private void load(int from, int to, int depth) {
    for (int i = from; i < to; i++) {
      int slot = (int) entries[i];
      entries[i] = ((long) slots.fourBytes(slot, depth) << Integer.SIZE | slot) ^ Long.MIN_VALUE;
    }
  }

  private void distribute(long[] source, long[] target, int from, int to, int shift) {
    Arrays.fill(starts, 0);
    for (int i = from; i < to; i++) {
      starts[digit(source[i], shift)]++;
    }
    int start = from;
    for (int digit = 0; digit < starts.length; digit++) {
      int count = starts[digit];
      starts[digit] = start;
      start += count;
    }
    for (int i = from; i < to; i++) {
      target[starts[digit(source[i], shift)]++] = source[i];
    }
  }

  private static int digit(long entry, int shift) {
    return (int) ((entry ^ Long.MIN_VALUE) >>> shift) & 0xFF;
  }

  private void pushTies(int from, int to, int depth) {
    int tie = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || (entries[i] ^ entries[tie]) >>> Integer.SIZE != 0) {
        push(tie, i, depth);
        tie = i;
      }
    }
  }

  private void push(int from, int to, int depth) {
    if (to - from < 2) {
      return;
    }
    if (pendingEnd == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingEnd);
    }
    pending[pendingEnd++] = from;
    pending[pendingEnd++] = to;
    pending[pendingEnd++] = depth;
  }
}
