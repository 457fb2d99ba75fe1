package dev.wordmill.planner.calibrate;

import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.datasets.sample.Vocabulary;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.TextStatistics;
import dev.wordmill.results.Figures;
import dev.wordmill.text.ByteSize;
import dev.wordmill.tokenizers.WordCutter;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of a {@link Profile} that describes the text.
 *
 * @param bytes the size of the text that was measured
 * @param wordsError as in {@link Accuracy}
 */
record TextEstimate(
    TextStatistics statistics, long bytes, double wordsError, List<String> warnings) {
  private static final long LEAST_SAMPLE = 100_000;

  /**
   * The vocabulary's extrapolation is checked by predicting the sample from one of this many parts.
   */
  private static final int PARTS = 8;

  /** A sample is uneven if its start mispredicts its vocabulary by more than this factor. */
  private static final double UNEVEN = 1.2;

  /**
   * Measures a sample.
   *
   * @param spread whether the sample is known to be drawn from all over its input
   */
  static TextEstimate of(
      Sample sample,
      boolean spread,
      DecodingCost decoding,
      long unsplittableBytes,
      WordCutter cutter) {
    Vocabulary words = Vocabulary.of(sample, cutter);
    if (sample.bytes() < LEAST_SAMPLE || words.tokens() < 100) {
      throw new IllegalArgumentException(
          "the sample has %s of text and %s words, too little to fit; give 100KB or more, and better 10MB"
              .formatted(ByteSize.format(sample.bytes()), words.tokens()));
    }
    List<TextStatistics.Growth> growth = new ArrayList<>();
    double distinct = 1;
    double wordBytes = 0;
    for (double bytes = sample.bytes() / 16.0; bytes < 1e17; bytes *= 2) {
      distinct = Math.max(distinct, words.distinctAt(bytes));
      wordBytes = Math.max(wordBytes, distinct * words.wordBytesAt(distinct));
      growth.add(new TextStatistics.Growth(bytes, distinct, wordBytes));
    }
    TextStatistics statistics =
        new TextStatistics(
            decoding.expansion(),
            decoding.perByte(),
            decoding.startSeconds(),
            (double) unsplittableBytes,
            (double) words.tokens() / (double) sample.bytes(),
            words.tokenBytes(),
            words.topShare(),
            growth);

    // Take the part as the sample may have been taken: from all over, or from the start.
    Sample part =
        spread ? sample.thinned(sample.bytes() / PARTS) : sample.head(sample.bytes() / PARTS);
    double ratio =
        Math.max(1, Vocabulary.of(part, cutter).distinctAt((double) sample.bytes()))
            / (double) words.distinctWords();
    double error = Math.abs(Math.log(ratio));
    return new TextEstimate(
        statistics,
        sample.bytes(),
        error,
        spread || error < Math.log(UNEVEN)
            ? List.of()
            : List.of(
                "The sample's text changes as it goes: its first eighth predicts %s times its distinct words. If it is the start of your data, the vocabulary and the shuffle may be far off; give pieces from all over the data, or the data itself, as the sample."
                    .formatted(Figures.of(ratio))));
  }
}
