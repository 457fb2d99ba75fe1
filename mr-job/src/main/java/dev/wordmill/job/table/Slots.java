package dev.wordmill.job.table;

import dev.wordmill.tokenizers.Utf8;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The storage of a {@link CountTable}: open addressing, with four longs a slot. Three are the key,
 * and the last is the count.
 *
 * <p>A word of up to 23 bytes is its own key, with its length in the last byte, so that a look-up
 * touches one cache line. A longer word lives in the arena; its key is its first 16 bytes and then
 * {@code 0xFF}, 24 bits of its hash, and its place in the arena.
 */
final class Slots {
  static final int INLINE_BYTES = 23;
  static final int STRIDE = 4;
  static final int SLOT_BYTES = STRIDE * Long.BYTES;

  /** A long word's key keeps this many bits of its hash, which bounds the number of slots. */
  static final int HASH_BITS = 24;

  private static final int LAST_KEY = 2;
  private static final int COUNT = 3;
  private static final long IN_ARENA = 0xFFL << 56;

  // Each table hashes differently: filling one in another's slot order would cluster.
  private final long seed = new SplittableRandom().nextLong();

  private long[] slots;
  private byte[] arena = new byte[0];
  private int arenaEnd;
  private int shift;
  private int size;

  Slots(int capacity) {
    slots = new long[capacity * STRIDE];
    shift = HASH_BITS - Integer.numberOfTrailingZeros(capacity);
  }

  int size() {
    return size;
  }

  int capacity() {
    return slots.length / STRIDE;
  }

  int arenaCapacity() {
    return arena.length;
  }

  /** The arena bytes that would be in use with one more long word. */
  long arenaNeededFor(int length) {
    return (long) arenaEnd + Long.BYTES + length + Long.BYTES;
  }

  int hash(long first, long second, long last) {
    long mixed =
        (first ^ seed) * 0x9E3779B97F4A7C15L
            + Long.rotateLeft(second * 0xC2B2AE3D27D4EB4FL, 21)
            + Long.rotateLeft(last * 0xD6E8FEB86659FD93L, 42);
    return (int) (((mixed ^ (mixed >>> 32)) * 0xFF51AFD7ED558CCDL) >>> (Long.SIZE - HASH_BITS));
  }

  /** Reads a hash's first slot, to bring it into the cache. */
  long touch(int hash) {
    return slots[home(hash) + LAST_KEY];
  }

  void addInline(int hash, long first, long second, long last, long count) {
    long[] s = slots;
    int at = home(hash);
    while (((s[at] ^ first) | (s[at + 1] ^ second) | (s[at + LAST_KEY] ^ last)) != 0) {
      if (s[at + LAST_KEY] == 0) {
        claim(at, first, second, last);
        break;
      }
      at = next(at);
    }
    s[at + COUNT] += count;
  }

  void addLong(byte[] utf8, int start, int end, long count) {
    long first = Utf8.eightBytes(utf8, start);
    long second = Utf8.eightBytes(utf8, start + Long.BYTES);
    long rest = Utf8.eightBytes(utf8, end - Long.BYTES) + (end - start);
    for (int i = start + 2 * Long.BYTES; i < end - Long.BYTES; i += Long.BYTES) {
      rest = Long.rotateLeft(rest * 0x9E3779B97F4A7C15L, 29) ^ Utf8.eightBytes(utf8, i);
    }
    int hash = hash(first, second, rest);
    long tag = IN_ARENA | (long) hash << Integer.SIZE;
    int at = home(hash);
    for (long last = slots[at + LAST_KEY]; ; last = slots[at + LAST_KEY]) {
      if (last == 0) {
        claim(at, first, second, tag | store(utf8, start, end));
        break;
      }
      if ((last ^ tag) >>> Integer.SIZE == 0
          && Arrays.equals(arena, (int) last, (int) last + length(at), utf8, start, end)) {
        break;
      }
      at = next(at);
    }
    slots[at + COUNT] += count;
  }

  private int home(int hash) {
    return (hash >>> shift) * STRIDE;
  }

  private int next(int at) {
    return (at + STRIDE) & (slots.length - 1);
  }

  private void claim(int at, long first, long second, long last) {
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + LAST_KEY] = last;
    size++;
  }

  private int store(byte[] utf8, int start, int end) {
    int at = arenaEnd + Long.BYTES;
    Utf8.putEightBytes(arena, arenaEnd, end - start);
    System.arraycopy(utf8, start, arena, at, end - start);
    arenaEnd = at + end - start;
    return at;
  }

  void growArena(int bytes) {
    arena = Arrays.copyOf(arena, bytes);
  }

  /** A slot is chosen by the hash's top bits, so this reads and writes nearly in order. */
  void grow(int capacity) {
    long[] old = slots;
    slots = new long[capacity * STRIDE];
    shift = HASH_BITS - Integer.numberOfTrailingZeros(capacity);
    for (int from = 0; from < old.length; from += STRIDE) {
      if (old[from + LAST_KEY] != 0) {
        move(old, from);
      }
    }
  }

  private void move(long[] old, int from) {
    long last = old[from + LAST_KEY];
    int hash = last < 0 ? (int) ((last ^ IN_ARENA) >>> 32) : hash(old[from], old[from + 1], last);
    int to = home(hash);
    while (slots[to + LAST_KEY] != 0) {
      to = next(to);
    }
    for (int i = 0; i < STRIDE; i++) {
      slots[to + i] = old[from + i];
    }
  }

  /** Moves the words to the first {@link #size} slots. After that, only read them and clear. */
  void compact() {
    long[] s = slots;
    int to = 0;
    for (int from = 0; from < s.length; from += STRIDE) {
      long last = s[from + LAST_KEY];
      s[to] = s[from];
      s[to + 1] = s[from + 1];
      s[to + LAST_KEY] = last;
      s[to + COUNT] = s[from + COUNT];
      to += (int) ((last | -last) >>> 63) * STRIDE; // Half are empty: a branch would be a guess.
    }
  }

  void clear() {
    Arrays.fill(slots, 0);
    arenaEnd = 0;
    size = 0;
  }

  private int length(int at) {
    long last = slots[at + LAST_KEY];
    return (int) (last < 0 ? Utf8.eightBytes(arena, (int) last - Long.BYTES) : last >>> 56);
  }

  /**
   * Four bytes of a word from a multiple of four on, as a number that sorts as they do. Each is
   * raised by one, which UTF-8 has room for, so that the end of a word sorts before a NUL.
   */
  int fourBytes(int slot, int depth) {
    int at = slot * STRIDE;
    long last = slots[at + LAST_KEY];
    boolean inKey = last >= 0 || depth < 2 * Long.BYTES;
    int left = last < 0 && inKey ? Integer.BYTES : length(at) - depth;
    if (left <= 0) {
      return 0;
    }
    int bytes =
        (int)
            (inKey
                ? slots[at + depth / Long.BYTES] >>> (depth * Byte.SIZE)
                : Utf8.eightBytes(arena, (int) last + depth));
    int kept = (int) ((1L << (Math.min(left, Integer.BYTES) * Byte.SIZE)) - 1);
    return Integer.reverseBytes((bytes + 0x01010101) & kept);
  }

  /** Passes a slot's word on, by way of {@code scratch} (24 bytes) if it is its own key. */
  void read(int slot, byte[] scratch, CountSink sink) {
    int at = slot * STRIDE;
    long last = slots[at + LAST_KEY];
    Utf8.putEightBytes(scratch, 0, slots[at]);
    Utf8.putEightBytes(scratch, Long.BYTES, slots[at + 1]);
    Utf8.putEightBytes(scratch, 2 * Long.BYTES, last);
    int start = last < 0 ? (int) last : 0;
    sink.accept(last < 0 ? arena : scratch, start, start + length(at), slots[at + COUNT]);
  }
}
