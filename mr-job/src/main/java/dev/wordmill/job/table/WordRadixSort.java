package dev.wordmill.job.table;

import java.util.Arrays;

/**
 * Sorts the words of {@link Entries} by MSD radix sort, four bytes at a time. An item is one long:
 * four bytes of the word above its entry number. Sorting those as numbers is far cheaper than
 * comparing words.
 */
final class WordRadixSort {
  private static final int RADIX_SORT_FROM = 256;

  private final Entries entries;
  private final long[] items;
  private final long[] spare;
  private final int[] starts = new int[256];

  /** Ranges that are still tied: from, to and depth. Words may be too long for recursion. */
  private int[] pending = new int[96];

  private int pendingEnd;

  private WordRadixSort(Entries entries) {
    this.entries = entries;
    items = new long[entries.size()];
    spare = new long[items.length];
    Arrays.setAll(items, i -> i + 1);
  }

  /** The entry numbers in their words' byte order, each in the low half of a long. */
  static long[] of(Entries entries) {
    WordRadixSort order = new WordRadixSort(entries);
    order.push(0, entries.size(), 0);
    while (order.pendingEnd > 0) {
      int at = order.pendingEnd -= 3;
      order.sort(order.pending[at], order.pending[at + 1], order.pending[at + 2]);
    }
    return order.items;
  }

  private void sort(int from, int to, int depth) {
    load(from, to, depth);
    if (to - from < RADIX_SORT_FROM) {
      Arrays.sort(items, from, to);
    } else {
      for (int shift = Integer.SIZE; shift < Long.SIZE; shift += 2 * Byte.SIZE) {
        distribute(items, spare, from, to, shift);
        distribute(spare, items, from, to, shift + Byte.SIZE);
      }
    }
    pushTies(from, to, depth + Integer.BYTES);
  }

  private void load(int from, int to, int depth) {
    for (int i = from; i < to; i++) {
      int entry = (int) items[i];
      items[i] = ((long) entries.fourBytes(entry, depth) << Integer.SIZE | entry) ^ Long.MIN_VALUE;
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

  private static int digit(long item, int shift) {
    return (int) ((item ^ Long.MIN_VALUE) >>> shift) & 0xFF;
  }

  private void pushTies(int from, int to, int depth) {
    int tie = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || (items[i] ^ items[tie]) >>> Integer.SIZE != 0) {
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
