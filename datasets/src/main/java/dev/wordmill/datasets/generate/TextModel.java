package dev.wordmill.datasets.generate;

import java.util.List;

/** A kind of text. Any number of threads may use one at once. */
interface TextModel {
  /**
   * Writes until the buffer is full.
   *
   * @param offset where in the dataset this segment starts
   */
  void fill(SegmentBuffer text, SeededRandom random, long offset);

  /** Lines of twelve words, from a set vocabulary or all distinct. */
  static TextModel shaped(long vocabulary, double skew) {
    Lexicon lexicon = new Lexicon(List.of(), Languages.LATIN_SYLLABLES);
    RankSampler ranks = RankSampler.zipf(Math.max(1, vocabulary), skew);
    byte[] separators = {' ', '\n'};
    return (text, random, offset) -> {
      for (int word = 0; !text.isFull(); word++) {
        // A word takes over four bytes, so two segments never use the same rank.
        lexicon.write(
            vocabulary == Recipe.ALL_DISTINCT ? (offset + 3) / 4 + word : ranks.draw(random), text);
        int separator = word % 12 / 11;
        text.add(separators, separator, separator + 1);
      }
    };
  }
}
