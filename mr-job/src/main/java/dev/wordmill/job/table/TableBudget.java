package dev.wordmill.job.table;

/**
 * How a {@link CountTable} shares its memory among its entries, its long words and its insert
 * buffer.
 */
public final class TableBudget {
  private static final int FIRST_CAPACITY = 1 << 13;
  private static final int LEAST_CAPACITY = 8;
  private static final int MOST_CAPACITY = 1 << Entries.NUMBER_BITS;
  private static final int MOST_ARENA = 1 << 30;

  /** An entry, its share of the index, and as much again as growing or sorting needs. */
  private static final int BYTES_PER_ENTRY = 64;

  /**
   * Entries and long words each leave 1/this of the budget for the other, in case the text changes.
   */
  private static final int KEPT_FREE = 8;

  private final long bytes;

  TableBudget(long bytes) {
    this.bytes = bytes;
  }

  /**
   * Estimates the share of its budget that a table needs for a vocabulary. Above 1, the table is
   * drained before the task ends.
   *
   * @param wordBytes the size of the words together
   */
  public static double fullness(double words, double wordBytes, double budget) {
    double longWordBytes = Math.max(0, wordBytes - 2 * Long.BYTES * words);
    double bytes = BYTES_PER_ENTRY * words + Math.max(budget / KEPT_FREE, 2 * longWordBytes);
    return Math.max(bytes / budget, words / MOST_CAPACITY);
  }

  int firstCapacity() {
    return (int) Math.max(LEAST_CAPACITY, Math.min(FIRST_CAPACITY, bytes / 2 / BYTES_PER_ENTRY));
  }

  /** The most entries that a full table may grow to. */
  int nextCapacity(Entries entries, InsertBuffer buffer) {
    long others = Math.max(bytes / KEPT_FREE, 2L * entries.arenaCapacity() + buffer.bytes());
    long wanted = (entries.capacity() < 1 << 17 ? 4L : 2L) * entries.capacity();
    return (int) Math.min(Math.min(wanted, (bytes - others) / BYTES_PER_ENTRY), MOST_CAPACITY);
  }

  /** The most bytes that the arena may grow to, for a word of this length. They may be too few. */
  long nextArena(Entries entries, InsertBuffer buffer, int length) {
    long taken = Math.max(bytes / KEPT_FREE, (long) BYTES_PER_ENTRY * entries.capacity());
    long room = (bytes - taken - buffer.bytes()) / 2;
    return Math.min(2 * entries.arenaNeededFor(length), Math.min(room, MOST_ARENA));
  }

  /** The buffer may take half of what is kept free for long words. */
  int lanesFor(Entries entries) {
    return InsertBuffer.lanesFor(entries.size(), bytes / KEPT_FREE / 2);
  }
}
