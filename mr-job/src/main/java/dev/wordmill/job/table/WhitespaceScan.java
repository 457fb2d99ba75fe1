package dev.wordmill.job.table;

import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WhitespaceTokenizer;

/**
 * Counts the words that {@link WhitespaceTokenizer} would find, fused with the look-up in {@link
 * FrequentWords}. Separators are found eight bytes at a time (SWAR). The loop has no branch for
 * each word: it writes every word to the list of misses, and moves on in that list only after a
 * miss.
 */
final class WhitespaceScan {
  /**
   * The bytes of one pass. It is small enough that its missed words are still in the L1 cache
   * afterwards.
   */
  private static final int WINDOW = 4096;

  /** A bit for each byte of the window, which is set for a separator. */
  private final long[] separators = new long[WINDOW / Long.SIZE];

  /** The start and the end of each word that was missed. */
  private final long[] misses = new long[WINDOW + 1];

  /** The hash of each long word that was missed. */
  private final int[] hashes = new int[WINDOW / Entries.INLINE_BYTES + 1];

  private final int[] guesses = new int[hashes.length];

  private final InliningBarrier addLongMisses = new InliningBarrier(this::addLongMisses);
  private final InliningBarrier findSeparators = new InliningBarrier(this::findSeparators);
  private final InliningBarrier lookUp = new InliningBarrier(this::lookUp);
  private final InliningBarrier addShortMisses = new InliningBarrier(this::addShortMisses);
  private final Tokenizer whitespace = new WhitespaceTokenizer();
  private final PartMarker marker = PartMarker.ofThisThread();
  private final FrequentWords frequent;
  private final Entries entries;
  private final CountTable table;
  private byte[] text = {};
  private int windowStart;
  private int masks;
  private int wordStart;
  private int missed;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the prefetching reads.
  private long prefetchSink;

  WhitespaceScan(CountTable table, FrequentWords frequent, Entries entries) {
    this.entries = entries;
    this.frequent = frequent;
    this.table = table;
  }

  /**
   * Keys are read in whole longs, past the end of a word, so the plain tokenizer takes the last few
   * bytes.
   */
  void add(byte[] utf8, int start, int end) {
    text = utf8;
    wordStart = start;
    int last = end - Long.SIZE - Long.BYTES;
    for (windowStart = start; windowStart <= last; windowStart += WINDOW) {
      masks = Math.min(separators.length, (last - windowStart) / Long.SIZE + 1);
      findSeparators.run();
      byte before = marker.enter(TimePart.COMBINE);
      lookUp.run();
      addShortMisses.run();
      if (missed > 0) {
        addLongMisses.run();
      }
      marker.restore(before);
    }
    whitespace.tokenize(text, wordStart, end, table);
  }

  private void findSeparators() {
    for (int i = 0; i < masks; i++) {
      separators[i] = Utf8.separators(text, windowStart + i * Long.SIZE);
    }
  }

  private void lookUp() {
    int start = wordStart;
    int missCount = 0;
    for (int i = 0; i < masks; i++) {
      int at = windowStart + i * Long.SIZE;
      long ends = separators[i];
      for (int left = Long.bitCount(ends); left > 0; left--, ends &= ends - 1) {
        int end = at + Long.numberOfTrailingZeros(ends);
        misses[missCount] = (long) start << Integer.SIZE | end;
        missCount += frequent.tryAdd(text, start, end, 1);
        start = end + 1;
      }
    }
    wordStart = start;
    missed = missCount;
  }

  /** Adds the short missed words to the table, and leaves the long ones in the list. */
  private void addShortMisses() {
    int left = 0;
    for (int i = 0; i < missed; i++) {
      if (end(i) - start(i) > Entries.INLINE_BYTES) {
        misses[left++] = misses[i];
      } else {
        table.addRare(text, start(i), end(i), 1);
      }
    }
    missed = left;
  }

  /**
   * A long word's look-up reads the index, the entry and the arena. Each read is prefetched for all
   * the words before the next, so that the cache misses overlap.
   */
  private void addLongMisses() {
    long sum = 0;
    for (int i = 0; i < missed; i++) {
      hashes[i] = entries.hashLong(text, start(i), end(i));
    }
    for (int i = 0; i < missed; i++) {
      guesses[i] = entries.guess(hashes[i]);
    }
    for (int i = 0; i < missed; i++) {
      sum += entries.prefetch(guesses[i]);
    }
    for (int i = 0; i < missed; i++) {
      sum += entries.prefetchArena(guesses[i]);
    }
    prefetchSink = sum;
    for (int i = 0; i < missed; i++) {
      table.addLong(text, start(i), end(i), 1, hashes[i]);
    }
  }

  private int start(int miss) {
    return (int) (misses[miss] >>> Integer.SIZE);
  }

  private int end(int miss) {
    return (int) misses[miss];
  }
}
