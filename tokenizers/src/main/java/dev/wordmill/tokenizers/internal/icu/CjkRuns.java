package dev.wordmill.tokenizers.internal.icu;

import com.ibm.icu.util.BytesTrie;
import com.ibm.icu.util.CharsTrie;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.WordSink;

/**
 * Cuts a run of common Han and kana as ICU does, but faster. It finds the sequence of dictionary
 * words with the lowest total cost, by dynamic programming (Viterbi). Text that needs normalizing
 * is left to ICU.
 */
public final class CjkRuns {
  /** Each plain character is three bytes. */
  static final int WIDTH = 3;

  private static final int FIRST = 0x3000;
  private static final int LAST = 0x9FFF;
  private static final int LONGEST_WORD = 20;
  private static final int UNKNOWN_COST = 255;

  /** A whole stretch of katakana may be a word too, at this cost for its length. */
  private static final int[] KATAKANA_COSTS = {8192, 984, 408, 240, 204, 252, 300, 372, 480};

  private static final int PAIR_BITS = 17;
  private static final int LONGEST_REUSED = 1 << 18;

  private final CharsTrie trie = IcuDictionary.chineseAndJapanese();

  // The first two steps through the trie search thousands of branches, so they are cached.
  private final long[] afterFirst = new long[LAST + 1 - FIRST];
  private final int[] singleCosts = new int[LAST + 1 - FIRST];

  /**
   * A direct-mapped cache of character pairs. A slot is two longs: the pair in the high half and 1
   * + its cost in the low (0 for no word); then the trie's state (0 for none).
   */
  private final long[] pairs = new long[2 << PAIR_BITS];

  // These hold one run. Those of a very long run are not kept for the next.
  private char[] chars = {};
  private int[] costs = {};
  private byte[] lengths = {};

  /** Whether the character is an ideograph or kana that no normal form changes. */
  public static boolean isPlain(int c) {
    return (c >= '一' && c <= LAST)
        || (c >= 'ぁ' && c <= 'ゖ')
        || isKatakana(c)
        || c == '々'
        || c == 'ゝ'
        || c == 'ゞ';
  }

  private static boolean isKatakana(int c) {
    return c >= 'ァ' && c <= 'ヾ' && c != '・';
  }

  void cut(byte[] line, int start, int end, WordSink sink) {
    int length = (end - start) / WIDTH;
    if (chars.length < length) {
      resize(length > LONGEST_REUSED ? length : length + length / 2);
    }
    for (int i = 0; i < length; i++) {
      chars[i] = (char) Utf8.codePointAt(line, start + i * WIDTH);
      costs[i + 1] = Integer.MAX_VALUE;
    }
    costs[0] = 0;
    for (int i = 0; i < length; i++) {
      offerWords(i, Math.min(length, i + LONGEST_WORD));
      if (isKatakana(chars[i]) && (i == 0 || !isKatakana(chars[i - 1]))) {
        offerKatakana(i, Math.min(length, i + LONGEST_WORD));
      }
    }
    // Follow the best path back from its end, and reuse the costs array to link it forwards.
    for (int at = length; at > 0; at -= lengths[at]) {
      costs[at - lengths[at]] = at;
    }
    for (int at = 0; at < length; at = costs[at]) {
      sink.accept(line, start + at * WIDTH, start + costs[at] * WIDTH);
    }
    if (length > LONGEST_REUSED) {
      resize(0);
    }
  }

  private void resize(int length) {
    chars = new char[length];
    costs = new int[length + 1];
    lengths = new byte[length + 1];
  }

  private void offerWords(int start, int limit) {
    int first = chars[start] - FIRST;
    if (singleCosts[first] == 0) {
      BytesTrie.Result step = trie.first(chars[start]);
      singleCosts[first] = 1 + (step.hasValue() ? trie.getValue() : UNKNOWN_COST);
      afterFirst[first] = step.hasNext() ? trie.getState64() : 0;
    }
    offer(start, 1, singleCosts[first] - 1);
    if (start + 1 == limit || afterFirst[first] == 0) {
      return;
    }
    int slot = pairSlot(chars[start], chars[start + 1]);
    if ((int) pairs[slot] != 0) {
      offer(start, 2, (int) pairs[slot] - 1);
    }
    if (pairs[slot + 1] != 0) {
      offerLonger(start, limit, pairs[slot + 1]);
    }
  }

  private int pairSlot(char first, char second) {
    long pair = (long) first << Character.SIZE | second;
    int slot = (int) ((pair * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - PAIR_BITS)) * 2;
    if (pairs[slot] >>> Integer.SIZE != pair) {
      BytesTrie.Result step = trie.resetToState64(afterFirst[first - FIRST]).next(second);
      pairs[slot] = pair << Integer.SIZE | (step.hasValue() ? 1 + trie.getValue() : 0);
      pairs[slot + 1] = step.hasNext() ? trie.getState64() : 0;
    }
    return slot;
  }

  private void offerLonger(int start, int limit, long afterPair) {
    trie.resetToState64(afterPair);
    for (int at = start + 2; at < limit; at++) {
      BytesTrie.Result step = trie.next(chars[at]);
      if (step.hasValue()) {
        offer(start, at + 1 - start, trie.getValue());
      }
      if (!step.hasNext()) {
        return;
      }
    }
  }

  private void offerKatakana(int start, int limit) {
    int length = 1;
    while (start + length < limit && isKatakana(chars[start + length])) {
      length++;
    }
    if (length < LONGEST_WORD) {
      offer(start, length, KATAKANA_COSTS[length < KATAKANA_COSTS.length ? length : 0]);
    }
  }

  private void offer(int start, int length, int cost) {
    if (costs[start] + cost < costs[start + length]) {
      costs[start + length] = costs[start] + cost;
      lengths[start + length] = (byte) length;
    }
  }
}
