package dev.wordmill.job.table;

import dev.wordmill.job.counts.CountSink;
import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.WordSink;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A hash table that sums UTF-8 words within a memory budget, for one thread. When the budget is
 * used up it calls its owner, who must drain it.
 *
 * <p>A large table spends its time on cache misses. So only {@link FrequentWords} are summed at
 * once, and the rest wait in an {@link InsertBuffer}. Those are added in batches, with software
 * prefetching: a batch's entries are all read before any is updated, so that the misses overlap.
 */
public final class CountTable implements WordSink, CountSink {
  private static final int BATCH = 256;
  private static final int STRIDE = Entries.STRIDE;
  private static final int KEY_BYTES = 3 * Long.BYTES;

  /** For each length of word, the masks that clear the key's bytes past its end. */
  private static final long[] MASKS = masks();

  private final PartMarker marker = PartMarker.ofThisThread();
  private final TableBudget budget;
  private final Consumer<CountTable> whenFull;
  private final int longest;
  private final CountSink longer;
  private final Entries entries;
  private final FrequentWords frequent;

  private final int batch;
  private final int[] hashes = new int[BATCH];
  private final int[] guesses = new int[BATCH];
  private final byte[] padded = new byte[KEY_BYTES];
  private final InliningBarrier whenLaneIsFull = new InliningBarrier(this::addFullLane);
  private @Nullable WhitespaceScan chunks;
  private InsertBuffer buffer;
  private int fullLane;

  /**
   * Whether the table is being drained because it is full. The buffered words then stay buffered.
   */
  private boolean isFull;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the prefetching reads.
  private long prefetchSink;

  /**
   * Makes an empty table, which grows as needed.
   *
   * @param budget the most bytes to hold; a table always has room for a few words, however long
   * @param whenFull must call one of the {@code drain} methods
   */
  public CountTable(long budget, Consumer<CountTable> whenFull) {
    this(budget, whenFull, Integer.MAX_VALUE, (utf8, start, end, count) -> {});
  }

  /**
   * A table that passes words of over {@code longest} bytes, at least 24, straight to {@code
   * longer}.
   */
  CountTable(long budget, Consumer<CountTable> whenFull, int longest, CountSink longer) {
    this.longest = longest;
    this.longer = longer;
    this.budget = new TableBudget(budget);
    this.whenFull = whenFull;
    entries = new Entries(this.budget.firstCapacity());
    frequent = new FrequentWords(entries);

    batch = Math.min(BATCH, entries.capacity() / 4);
    buffer = new InsertBuffer(1, batch);
  }

  @Override
  public void accept(byte[] utf8, int start, int end) {
    accept(utf8, start, end, 1);
  }

  @Override
  public void accept(byte[] utf8, int start, int end, long count) {
    if (start > utf8.length - Long.BYTES || frequent.tryAdd(utf8, start, end, count) != 0) {
      addRare(utf8, start, end, count);
    }
  }

  /** Counts each run of the text between white space. */
  void addChunks(byte[] text, int start, int end) {
    if (chunks == null) {
      chunks = new WhitespaceScan(this, frequent, entries);
    }
    chunks.add(text, start, end);
  }

  /** Adds a word that is not among the frequent ones. */
  void addRare(byte[] utf8, int start, int end, long count) {
    if (end - start > Entries.INLINE_BYTES || start > utf8.length - KEY_BYTES) {
      addUnusual(utf8, start, end, count);
    } else {
      addShort(utf8, start, end - start, count);
    }
  }

  private void addShort(byte[] utf8, int start, int length, long count) {
    int masks = length * STRIDE;
    long last = (Utf8.eightBytes(utf8, start + 16) & MASKS[masks + 2]) | (long) length << 56;
    long second = Utf8.eightBytes(utf8, start + 8) & MASKS[masks + 1];
    long first = Utf8.eightBytes(utf8, start) & MASKS[masks];

    int hash = entries.hash(first, second, last);
    if (buffer.add(hash, first, second, last, count)) {
      fullLane = buffer.laneOf(hash);
      whenLaneIsFull.run();
    }
  }

  /** Adds a long word, or one too near the end of its array to read a whole key from. */
  private void addUnusual(byte[] utf8, int start, int end, long count) {
    if (end - start <= Entries.INLINE_BYTES) {
      System.arraycopy(utf8, start, padded, 0, end - start);
      addShort(padded, 0, end - start, count);
    } else {
      addLong(utf8, start, end, count, entries.hashLong(utf8, start, end));
    }
  }

  void addLong(byte[] utf8, int start, int end, long count, int hash) {
    if (end - start > longest) {
      longer.accept(utf8, start, end, count);
      return;
    }
    byte before = marker.enter(TimePart.COMBINE);
    if (entries.arenaNeededFor(end - start) > entries.arenaCapacity()) {
      makeArenaRoom(end - start);
    }
    entries.addLong(utf8, start, end, count, hash);
    makeRoom();
    marker.restore(before);
  }

  private void addFullLane() {
    byte before = marker.enter(TimePart.COMBINE);
    addLane(fullLane);
    int lanes = budget.lanesFor(entries);
    if (lanes > buffer.lanes()) {
      addBuffered();
      buffer = new InsertBuffer(lanes, batch);
    }
    marker.restore(before);
  }

  private void addBuffered() {
    for (int lane = 0; lane < buffer.lanes(); lane++) {
      addLane(lane);
    }
  }

  private void addLane(int lane) {
    int end = buffer.take(lane);
    for (int from = buffer.start(lane); from < end; from += batch * STRIDE) {
      int words = Math.min(batch, (end - from) / STRIDE);
      System.arraycopy(buffer.hashes, from / STRIDE, hashes, 0, words);
      guessAll(words);
      prefetchAll(words);
      addAll(buffer.words, from, words);
      makeRoom();
    }
  }

  private void guessAll(int words) {
    for (int i = 0; i < words; i++) {
      guesses[i] = entries.guess(hashes[i]);
    }
  }

  private void prefetchAll(int words) {
    long sum = 0;
    for (int i = 0; i < words; i++) {
      sum += entries.prefetch(guesses[i]);
    }
    prefetchSink = sum;
  }

  private void addAll(long[] waiting, int from, int words) {
    for (int i = 0, at = from; i < words; i++, at += STRIDE) {
      long count = waiting[at + 3];
      long last = waiting[at + 2];
      long second = waiting[at + 1];
      long first = waiting[at];
      if (FrequentWords.mayClaim(
          entries.addInline(guesses[i], hashes[i], first, second, last, count), count)) {
        frequent.claim(first, last);
      }
    }
  }

  /** Keeps room for a batch and a long word. */
  private void makeRoom() {
    int capacity = entries.capacity();
    if (entries.size() + batch + 2 >= capacity) {
      int next = budget.nextCapacity(entries, buffer);
      if (next >= capacity + capacity / 2) {
        entries.grow(next);
      } else {
        askToDrain();
      }
    }
  }

  private void makeArenaRoom(int length) {
    long next = budget.nextArena(entries, buffer, length);
    if (next < entries.arenaNeededFor(length)) {
      askToDrain();
      next = entries.arenaNeededFor(length);
    }
    if (next > entries.arenaCapacity()) {
      entries.growArena((int) next);
    }
  }

  private void askToDrain() {
    isFull = true;
    whenFull.accept(this);
    isFull = false;
  }

  /** Moves the buffered words and the frequent words' counts into the entries. */
  private void flushPending() {
    if (!isFull) {
      addBuffered();
    }
    frequent.flushAll();
  }

  /** Passes on each word with its sum, in no order, and empties the table. */
  public void drain(CountSink sink) {
    flushPending();
    frequent.clear();
    readAll(sink);
  }

  /** Like {@link #drain}, for a table that will soon see the same frequent words again. */
  void drainKeepingFrequent(CountSink sink) {
    flushPending();
    readAll(sink);
    frequent.flushAll();
  }

  private void readAll(CountSink sink) {
    byte[] scratch = new byte[2 * KEY_BYTES]; // With room for the next table to read a whole key.
    for (int entry = 1; entry <= entries.size(); entry++) {
      if (entries.count(entry) > 0) {
        entries.read(entry, scratch, sink);
      }
    }
    entries.clear();
  }

  /** Like {@link #drain}, in the words' unsigned byte order. */
  public void drainInOrder(CountSink sink) {
    flushPending();
    frequent.clear();
    byte before = marker.enter(TimePart.SORT);
    long[] order = WordRadixSort.of(entries);
    byte[] scratch = new byte[KEY_BYTES];
    for (int from = 0; from < order.length; from += BATCH) {
      int words = Math.min(BATCH, order.length - from);
      for (int i = 0; i < words; i++) {
        guesses[i] = (int) order[from + i];
      }
      prefetchAll(words);
      readAll(words, scratch, sink);
    }
    marker.restore(before);
    entries.clear();
  }

  private void readAll(int words, byte[] scratch, CountSink sink) {
    for (int i = 0; i < words; i++) {
      entries.read(guesses[i], scratch, sink);
    }
  }

  private static long[] masks() {
    long[] masks = new long[KEY_BYTES * STRIDE];
    for (int length = 0; length < KEY_BYTES; length++) {
      for (int i = 0; i < length; i++) {
        masks[length * STRIDE + i / Long.BYTES] |= 0xFFL << (i * Byte.SIZE);
      }
    }
    return masks;
  }
}
