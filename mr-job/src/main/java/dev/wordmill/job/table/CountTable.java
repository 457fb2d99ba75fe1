package dev.wordmill.job.table;

import dev.wordmill.tokenizers.Utf8;
import dev.wordmill.tokenizers.WordSink;
import java.util.function.Consumer;

/**
 * Sums UTF-8 words within a memory budget, for one thread. When the budget is used up it calls its
 * owner, who must drain it.
 *
 * <p>A large table waits on cache misses. So words are gathered in a batch, and all of a batch's
 * slots are touched before any is updated, which lets the misses overlap.
 */
public final class CountTable implements WordSink, CountSink {
  private static final int BATCH = 256;
  private static final int KEY_BYTES = 3 * Long.BYTES;
  private static final int FIRST_CAPACITY = 1 << 12;
  private static final int MAX_ARENA = 1 << 30;

  /** Slots and arena each leave the other this part of the budget, in case the text changes. */
  private static final int RESERVE = 12;

  /** For each length of word, the masks that clear the key's bytes past its end. */
  private static final long[] MASKS = masks();

  private final long budget;
  private final Consumer<CountTable> whenFull;
  private final Slots slots;
  private final int batchLimit;
  private final long[] batch = new long[BATCH * Slots.STRIDE];
  private final int[] hashes = new int[BATCH];
  private final byte[] padded = new byte[KEY_BYTES];
  private int batchEnd;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the reads that warm the cache.
  private long touched;

  /**
   * Makes an empty table, which grows as needed.
   *
   * @param budget the most bytes to hold, counting the room to grow and to sort; a table always has
   *     room for a few words, however long
   * @param whenFull must call one of the {@code drain} methods
   */
  public CountTable(long budget, Consumer<CountTable> whenFull) {
    this.budget = budget;
    this.whenFull = whenFull;
    int capacity = FIRST_CAPACITY;
    while (capacity > 8 && peakBytes(capacity, 0) > budget) {
      capacity /= 2;
    }
    slots = new Slots(capacity);
    batchLimit = Math.min(BATCH, capacity / 8) * Slots.STRIDE;
  }

  @Override
  public void accept(byte[] utf8, int start, int end) {
    accept(utf8, start, end, 1);
  }

  @Override
  public void accept(byte[] utf8, int start, int end, long count) {
    int length = end - start;
    if (length > Slots.INLINE_BYTES) {
      addLong(utf8, start, end, count);
    } else if (start <= utf8.length - KEY_BYTES) {
      enqueue(utf8, start, length, count);
    } else {
      System.arraycopy(utf8, start, padded, 0, length);
      enqueue(padded, 0, length, count);
    }
  }

  private void enqueue(byte[] utf8, int start, int length, long count) {
    int at = batchEnd;
    int masks = length * Slots.STRIDE;
    batch[at + 3] = count;
    batch[at + 2] = (Utf8.eightBytes(utf8, start + 16) & MASKS[masks + 2]) | (long) length << 56;
    batch[at + 1] = Utf8.eightBytes(utf8, start + 8) & MASKS[masks + 1];
    batch[at] = Utf8.eightBytes(utf8, start) & MASKS[masks];
    batchEnd = at + Slots.STRIDE;
    if (batchEnd == batchLimit) {
      addBatch();
      makeRoom();
    }
  }

  private void addBatch() {
    int words = batchEnd / Slots.STRIDE;
    batchEnd = 0;
    for (int i = 0; i < words; i++) {
      int at = i * Slots.STRIDE;
      hashes[i] = slots.hash(batch[at], batch[at + 1], batch[at + 2]);
    }
    long sum = 0;
    for (int i = 0; i < words; i++) {
      sum += slots.touch(hashes[i]);
    }
    touched = sum;
    for (int i = 0; i < words; i++) {
      int at = i * Slots.STRIDE;
      slots.addInline(hashes[i], batch[at], batch[at + 1], batch[at + 2], batch[at + 3]);
    }
  }

  private void addLong(byte[] utf8, int start, int end, long count) {
    if (slots.arenaNeededFor(end - start) > slots.arenaCapacity()) {
      makeArenaRoom(end - start);
    }
    slots.addLong(utf8, start, end, count);
    makeRoom();
  }

  /** Grows the table past half full, or has it drained if it cannot grow and is nearly full. */
  private void makeRoom() {
    int capacity = slots.capacity();
    if (slots.size() > capacity / 2) {
      if (canHold(4 * capacity) && capacity < 1 << 19) {
        slots.grow(4 * capacity);
      } else if (canHold(2 * capacity)) {
        slots.grow(2 * capacity);
      } else if (slots.size() >= capacity - capacity / 4) {
        whenFull.accept(this);
      }
    }
  }

  private boolean canHold(int capacity) {
    long arena = Math.max(slots.arenaCapacity(), budget / RESERVE);
    return capacity <= 1 << Slots.HASH_BITS && peakBytes(capacity, arena) <= budget;
  }

  private void makeArenaRoom(int length) {
    long wanted = 2 * slots.arenaNeededFor(length);
    if (wanted > MAX_ARENA || peakBytes(slots.capacity(), wanted) > budget - slotReserve()) {
      whenFull.accept(this);
      wanted = slots.arenaNeededFor(length);
    }
    if (wanted > slots.arenaCapacity()) {
      slots.growArena((int) wanted);
    }
  }

  private long slotReserve() {
    return Math.max(0, budget / RESERVE - peakBytes(slots.capacity(), 0));
  }

  /** Growing holds the old array beside the new one, and sorting takes about as much. */
  private static long peakBytes(int capacity, long arena) {
    return ((long) capacity * Slots.SLOT_BYTES + arena) * 3 / 2;
  }

  /** Passes on each word with its sum, in no order, and empties the table. */
  public void drain(CountSink sink) {
    addBatch();
    slots.compact();
    byte[] scratch = new byte[KEY_BYTES];
    for (int slot = 0; slot < slots.size(); slot++) {
      slots.read(slot, scratch, sink);
    }
    slots.clear();
  }

  /** Like {@link #drain}, in the words' unsigned byte order. */
  public void drainInOrder(CountSink sink) {
    addBatch();
    slots.compact();
    byte[] scratch = new byte[KEY_BYTES];
    for (long entry : WordOrder.of(slots)) {
      slots.read((int) entry, scratch, sink);
    }
    slots.clear();
  }

  private static long[] masks() {
    long[] masks = new long[KEY_BYTES * Slots.STRIDE];
    for (int length = 0; length < KEY_BYTES; length++) {
      for (int i = 0; i < length; i++) {
        masks[length * Slots.STRIDE + i / Long.BYTES] |= 0xFFL << (i * Byte.SIZE);
      }
    }
    return masks;
  }
}
