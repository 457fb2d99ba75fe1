package dev.wordmill.job.table;

/** How a {@link CountTable} shares its memory among its entries, its long words and its backlog. */
public final class TableBudget {
  private static final int FIRST_CAPACITY = 1 << 13;
  private static final int LEAST_CAPACITY = 8;
  private static final int MOST_CAPACITY = 1 << Entries.NUMBER_BITS;
  private static final int MOST_ARENA = 1 << 30;

  /** An entry, its share of the index, and as much again as growing or sorting needs. */
  private static final int BYTES_PER_ENTRY = 64;

  /**
   * Entries and long words each leave the other one part in this many, in case the text changes.
   */
  private static final int KEPT_FREE = 8;

  private final long bytes;

  TableBudget(long bytes) {
    this.bytes = bytes;
  }

  /**
   * An estimate of the share of its room that a table takes for a vocabulary. Past 1, it is
   * emptied.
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
  int nextCapacity(Entries entries, Backlog backlog) {
    long others = Math.max(bytes / KEPT_FREE, 2L * entries.arenaCapacity() + backlog.bytes());
    long wanted = (entries.capacity() < 1 << 17 ? 4L : 2L) * entries.capacity();
    return (int) Math.min(Math.min(wanted, (bytes - others) / BYTES_PER_ENTRY), MOST_CAPACITY);
  }

  /** The most bytes that the arena may grow to, for a word of this length. They may be too few. */
  long nextArena(Entries entries, Backlog backlog, int length) {
    long taken = Math.max(bytes / KEPT_FREE, (long) BYTES_PER_ENTRY * entries.capacity());
    long room = (bytes - taken - backlog.bytes()) / 2;
    return Math.min(2 * entries.arenaNeededFor(length), Math.min(room, MOST_ARENA));
  }

  /** The backlog may take half of what is kept free for long words. */
  int lanesFor(Entries entries) {
    return Backlog.lanesFor(entries.size(), bytes / KEPT_FREE / 2);
  }
}
