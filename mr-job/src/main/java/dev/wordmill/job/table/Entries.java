package dev.wordmill.job.table;

import dev.wordmill.job.counts.CountSink;
import dev.wordmill.text.Utf8;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The storage of a {@link CountTable}. Entries lie densely in the order of first sight, which puts
 * the frequent words on few pages, and a small open-addressed index finds them. An entry is four
 * longs: three of key, and the count. Entry 0 stays empty, so that an empty index slot matches
 * none.
 *
 * <p>A word of up to 23 bytes is its own key, with its length in the last byte. A longer word lives
 * in the arena; its key is its first 16 bytes, and then a sign bit, its hash and its place there.
 */
final class Entries {
  static final int INLINE_BYTES = 23;
  static final int STRIDE = 4;

  /** An index slot has this many bits of entry number, below eight bits of hash. */
  static final int NUMBER_BITS = 24;

  private static final int NUMBER_MASK = (1 << NUMBER_BITS) - 1;
  private static final int LAST_KEY = 2;
  private static final int COUNT = 3;

  private static final int PLACE_BITS = 31;

  // The multipliers are random, since with fixed ones some input would always collide.
  private final long firstFactor = randomOdd();
  private final long secondFactor = randomOdd();
  private final long lastFactor = randomOdd();
  private long[] entries = {};
  private int[] index = {};
  private byte[] arena = {};
  private int arenaEnd;
  private int size;

  Entries(int capacity) {
    grow(capacity);
  }

  /** The number of words. They are entries 1 to this. */
  int size() {
    return size;
  }

  int capacity() {
    return entries.length / STRIDE;
  }

  int arenaCapacity() {
    return arena.length;
  }

  /** The arena bytes that would be in use with one more long word. */
  long arenaNeededFor(int length) {
    return (long) arenaEnd + Long.BYTES + length + Long.BYTES;
  }

  private static long randomOdd() {
    return new SplittableRandom().nextLong() | 1;
  }

  int hash(long first, long second, long last) {
    long mixed = mix(first, second, last);
    return (int) (((mixed ^ (mixed >>> 32)) * 0xFF51AFD7ED558CCDL) >>> Integer.SIZE);
  }

  /**
   * A multilinear hash. A product's top bits depend little on its factor, so the rotations keep
   * those of one product from cancelling those of another.
   */
  private long mix(long first, long second, long last) {
    return first * firstFactor
        + Long.rotateLeft(second * secondFactor, 21)
        + Long.rotateLeft(last * lastFactor, 42);
  }

  /** The entry that most likely holds a hash's word: that of its home slot, or else of the next. */
  int guess(int hash) {
    int slot = home(hash);
    int first = index[slot];
    int next = index[next(slot)];
    // All ones if the home slot has other bits of hash. A branch here would wait for the cache.
    int other = -((first >>> NUMBER_BITS) ^ (hash & 0xFF)) >> 31;
    return (first ^ ((first ^ next) & other)) & NUMBER_MASK;
  }

  long count(int entry) {
    return entries[entry * STRIDE + COUNT];
  }

  /**
   * Reads both ends of an entry, which may span two cache lines. Java has no prefetch instruction.
   */
  long prefetch(int entry) {
    return entries[entry * STRIDE + COUNT] + entries[entry * STRIDE];
  }

  /** Reads the start of an entry's word, if that is in the arena. */
  long prefetchArena(int entry) {
    long last = entries[entry * STRIDE + LAST_KEY];
    return last < 0 ? arena[place(last)] : 0;
  }

  /**
   * Adds to the count of a word that is its own key, and returns its sum.
   *
   * @param guess the entry to try first
   */
  long addInline(int guess, int hash, long first, long second, long last, long count) {
    return hasKey(guess, first, second, last)
        ? entries[guess * STRIDE + COUNT] += count
        : probe(hash, first, second, last, count);
  }

  private long probe(int hash, long first, long second, long last, long count) {
    int slot = home(hash);
    for (; index[slot] != 0; slot = next(slot)) {
      int entry = index[slot] & NUMBER_MASK;
      if (mayHold(slot, hash) && hasKey(entry, first, second, last)) {
        return entries[entry * STRIDE + COUNT] += count;
      }
    }
    append(slot, hash, first, second, last, count);
    return count;
  }

  private boolean hasKey(int entry, long first, long second, long last) {
    long[] e = entries;
    int at = entry * STRIDE;
    return ((e[at + LAST_KEY] ^ last) | (e[at + 1] ^ second) | (e[at] ^ first)) == 0;
  }

  /** The hash of a word that lives in the arena. */
  int hashLong(byte[] utf8, int start, int end) {
    int tail = end - 2 * Long.BYTES;
    long state = (long) end - start;
    for (int i = start; i < tail; i += 2 * Long.BYTES) {
      state = mix(Utf8.eightBytes(utf8, i), Utf8.eightBytes(utf8, i + Long.BYTES), state);
    }
    return hash(Utf8.eightBytes(utf8, tail), Utf8.eightBytes(utf8, tail + Long.BYTES), state);
  }

  void addLong(byte[] utf8, int start, int end, long count, int hash) {
    long tag = Long.MIN_VALUE | Integer.toUnsignedLong(hash) << PLACE_BITS;
    int slot = home(hash);
    for (; index[slot] != 0; slot = next(slot)) {
      int at = (index[slot] & NUMBER_MASK) * STRIDE;
      if (mayHold(slot, hash) && (entries[at + LAST_KEY] ^ tag) >>> PLACE_BITS == 0) {
        int place = place(entries[at + LAST_KEY]);
        if (Arrays.equals(arena, place, place + length(at), utf8, start, end)) {
          entries[at + COUNT] += count;
          return;
        }
      }
    }
    Utf8.putEightBytes(arena, arenaEnd, end - start);
    int place = arenaEnd + Long.BYTES;
    System.arraycopy(utf8, start, arena, place, end - start);
    arenaEnd = place + end - start;
    long first = Utf8.eightBytes(utf8, start);
    append(slot, hash, first, Utf8.eightBytes(utf8, start + Long.BYTES), tag | place, count);
  }

  private boolean mayHold(int slot, int hash) {
    return index[slot] >>> NUMBER_BITS == (hash & 0xFF);
  }

  private int home(int hash) {
    return Integer.rotateRight(hash, Byte.SIZE) & (index.length - 1);
  }

  /** The cache line of the index, of 16 slots, that holds a hash's home slot. */
  static int cacheLineOf(int hash) {
    return hash >>> (Byte.SIZE + 4);
  }

  private int next(int slot) {
    return (slot + 1) & (index.length - 1);
  }

  private void append(int slot, int hash, long first, long second, long last, long count) {
    int at = ++size * STRIDE;
    entries[at] = first;
    entries[at + 1] = second;
    entries[at + LAST_KEY] = last;
    entries[at + COUNT] = count;
    index[slot] = hash << NUMBER_BITS | size;
  }

  void growArena(int bytes) {
    arena = Arrays.copyOf(arena, bytes);
  }

  /** The index is rebuilt in order of first sight, so frequent words keep their home slots. */
  void grow(int capacity) {
    entries = Arrays.copyOf(entries, capacity * STRIDE);
    index = new int[Integer.highestOneBit(4 * capacity - 1)];
    for (int entry = 1; entry <= size; entry++) {
      reindex(entry);
    }
  }

  private void reindex(int entry) {
    int at = entry * STRIDE;
    long last = entries[at + LAST_KEY];
    int hash = last < 0 ? (int) (last >>> PLACE_BITS) : hash(entries[at], entries[at + 1], last);
    int slot = home(hash);
    while (index[slot] != 0) {
      slot = next(slot);
    }
    index[slot] = hash << NUMBER_BITS | entry;
  }

  void clear() {
    Arrays.fill(index, 0);
    arenaEnd = 0;
    size = 0;
  }

  private static int place(long last) {
    return (int) last & Integer.MAX_VALUE;
  }

  private int length(int at) {
    long last = entries[at + LAST_KEY];
    return (int) (last < 0 ? Utf8.eightBytes(arena, place(last) - Long.BYTES) : last >>> 56);
  }

  /**
   * Four bytes of a word from a multiple of four on, as a number that sorts as they do. Each is
   * raised by one, which UTF-8 has room for, so that the end of a word sorts before a NUL.
   */
  int fourBytes(int entry, int depth) {
    int at = entry * STRIDE;
    long last = entries[at + LAST_KEY];
    boolean inKey = last >= 0 || depth < 2 * Long.BYTES;
    int left = last < 0 && inKey ? Integer.BYTES : length(at) - depth;
    if (left <= 0) {
      return 0;
    }
    int bytes =
        (int)
            (inKey
                ? entries[at + depth / Long.BYTES] >>> (depth * Byte.SIZE)
                : Utf8.eightBytes(arena, place(last) + depth));
    int kept = (int) ((1L << (Math.min(left, Integer.BYTES) * Byte.SIZE)) - 1);
    return Integer.reverseBytes((bytes + 0x01010101) & kept);
  }

  /** Passes an entry's word on, by way of {@code scratch} (24 bytes) if it is its own key. */
  void read(int entry, byte[] scratch, CountSink sink) {
    int at = entry * STRIDE;
    long last = entries[at + LAST_KEY];
    Utf8.putEightBytes(scratch, 0, entries[at]);
    Utf8.putEightBytes(scratch, Long.BYTES, entries[at + 1]);
    Utf8.putEightBytes(scratch, 2 * Long.BYTES, last);
    int start = last < 0 ? place(last) : 0;
    sink.accept(last < 0 ? arena : scratch, start, start + length(at), entries[at + COUNT]);
  }
}
