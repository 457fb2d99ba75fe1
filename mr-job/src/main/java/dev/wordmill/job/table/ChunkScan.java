package dev.wordmill.job.table;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WhitespaceTokenizer;

/**
 * Counts the words that {@link WhitespaceTokenizer} finds, in one loop with the look-up among the
 * {@link FrequentWords}. It has no branch for a word: each is noted, and only a missed one stays.
 */
final class ChunkScan {
  /** The bytes of one pass, whose misses are still in the nearest cache when they are passed on. */
  private static final int STRETCH = 4096;

  /** A bit for each byte of the stretch. */
  private final long[] separators = new long[STRETCH / Long.SIZE];

  /** The start and the end of each word that was missed. */
  private final long[] misses = new long[STRETCH + 1];

  /** The hash of each long word that was missed. */
  private final int[] hashes = new int[STRETCH / Entries.INLINE_BYTES + 1];

  private final int[] guesses = new int[hashes.length];

  private final OwnStep passOnLong = new OwnStep(this::passOnLong);
  private final OwnStep findSeparators = new OwnStep(this::findSeparators);
  private final OwnStep lookUp = new OwnStep(this::lookUp);
  private final OwnStep passOn = new OwnStep(this::passOn);
  private final Tokenizer whitespace = new WhitespaceTokenizer();
  private final FrequentWords frequent;
  private final Entries entries;
  private final CountTable table;
  private byte[] text = {};
  private int stretchStart;
  private int longs;
  private int wordStart;
  private int missed;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the reads that warm the cache.
  private long touched;

  ChunkScan(CountTable table, FrequentWords frequent, Entries entries) {
    this.entries = entries;
    this.frequent = frequent;
    this.table = table;
  }

  /** The last few bytes are cut plainly, as a key is read whole, even past its word. */
  void add(byte[] utf8, int start, int end) {
    text = utf8;
    wordStart = start;
    int last = end - Long.SIZE - Long.BYTES;
    for (stretchStart = start; stretchStart <= last; stretchStart += STRETCH) {
      longs = Math.min(separators.length, (last - stretchStart) / Long.SIZE + 1);
      findSeparators.run();
      lookUp.run();
      passOn.run();
      if (missed > 0) {
        passOnLong.run();
      }
    }
    whitespace.tokenize(text, wordStart, end, table);
  }

  private void findSeparators() {
    for (int i = 0; i < longs; i++) {
      separators[i] = Utf8.separators(text, stretchStart + i * Long.SIZE);
    }
  }

  private void lookUp() {
    int start = wordStart;
    int noted = 0;
    for (int i = 0; i < longs; i++) {
      int at = stretchStart + i * Long.SIZE;
      long ends = separators[i];
      for (int left = Long.bitCount(ends); left > 0; left--, ends &= ends - 1) {
        int end = at + Long.numberOfTrailingZeros(ends);
        misses[noted] = (long) start << Integer.SIZE | end;
        noted += frequent.tryAdd(text, start, end, 1);
        start = end + 1;
      }
    }
    wordStart = start;
    missed = noted;
  }

  /** Leaves only the long words among the misses. */
  private void passOn() {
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
   * A long word is found in three steps. Each is first taken for all, so that their waits overlap.
   */
  private void passOnLong() {
    long sum = 0;
    for (int i = 0; i < missed; i++) {
      hashes[i] = entries.hashLong(text, start(i), end(i));
    }
    for (int i = 0; i < missed; i++) {
      guesses[i] = entries.guess(hashes[i]);
    }
    for (int i = 0; i < missed; i++) {
      sum += entries.touch(guesses[i]);
    }
    for (int i = 0; i < missed; i++) {
      sum += entries.touchArena(guesses[i]);
    }
    touched = sum;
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
