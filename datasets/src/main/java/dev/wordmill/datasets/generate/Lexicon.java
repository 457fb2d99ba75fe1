package dev.wordmill.datasets.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Maps every frequency rank to a word: first the listed words, and then endless invented ones made
 * of syllables.
 */
final class Lexicon {
  private static final int PRECOMPUTED = 1 << 15;

  private final byte[] spellings;
  private final int[] starts;
  private final int listed;
  private final byte[][] syllables;

  Lexicon(List<String> words, List<String> syllables) {
    this.syllables = syllables.stream().map(s -> s.getBytes(UTF_8)).toArray(byte[][]::new);
    listed = words.size();
    starts = new int[Math.max(PRECOMPUTED, listed) + 1];
    SegmentBuffer all =
        new SegmentBuffer(
            PRECOMPUTED * 64 + words.stream().mapToInt(word -> 4 * word.length()).sum());
    for (int rank = 0; rank < starts.length - 1; rank++) {
      if (rank < listed) {
        all.add(words.get(rank).getBytes(UTF_8));
      } else {
        coin(rank, all);
      }
      starts[rank + 1] = all.position();
    }
    spellings = Arrays.copyOf(all.finish(), all.position());
  }

  /** Each onset with each vowel. No onset holds a vowel, so a word is spelled in only one way. */
  static List<String> syllables(String onsets, String vowels) {
    List<String> syllables = new ArrayList<>();
    for (String vowel : vowels.split(" ", -1)) {
      for (String onset : onsets.split(" ", -1)) {
        syllables.add(onset + vowel);
      }
    }
    return syllables;
  }

  void write(long rank, SegmentBuffer text) {
    if (rank < starts.length - 1) {
      text.add(spellings, starts[(int) rank], starts[(int) rank + 1]);
    } else {
      int start = text.position();
      coin(rank, text);
      text.undoIfFull(start);
    }
  }

  /**
   * Spells the rank in bijective numeration with the syllables as digits. Every word has two or
   * more.
   */
  private void coin(long rank, SegmentBuffer text) {
    for (long rest = rank - listed + syllables.length;
        rest >= 0;
        rest = rest / syllables.length - 1) {
      text.add(syllables[(int) (rest % syllables.length)]);
    }
  }
}
