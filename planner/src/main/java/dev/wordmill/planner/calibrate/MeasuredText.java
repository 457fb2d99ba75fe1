package dev.wordmill.planner.calibrate;

import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.datasets.sample.Vocabulary;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.TextShape;
import dev.wordmill.results.Figures;
import dev.wordmill.text.ByteSize;
import dev.wordmill.tokenizers.WordCutter;
import java.util.ArrayList;
import java.util.List;

/**
 * All of a profile that is about the text.
 *
 * @param bytes the text that it was measured on
 * @param wordsError as in {@link Accuracy}
 */
record MeasuredText(TextShape shape, long bytes, double wordsError, List<String> warnings) {
  private static final long LEAST_SAMPLE = 100_000;

  /** The growth of the vocabulary is checked from this part of the sample to all of it. */
  private static final int PARTS = 8;

  /** A sample whose start misjudges its words by more than this factor is uneven. */
  private static final double UNEVEN = 1.2;

  /** {@code spread} is whether the sample is known to come from all over its input. */
  static MeasuredText of(
      Sample sample, boolean spread, Reading reading, long unsplittableBytes, WordCutter cutter) {
    Vocabulary words = Vocabulary.of(sample, cutter);
    if (sample.bytes() < LEAST_SAMPLE || words.tokens() < 100) {
      throw new IllegalArgumentException(
          "the sample has %s of text and %s words, too little to fit; give 100KB or more, and better 10MB"
              .formatted(ByteSize.format(sample.bytes()), words.tokens()));
    }
    List<TextShape.Growth> growth = new ArrayList<>();
    double distinct = 1;
    double wordBytes = 0;
    for (double bytes = sample.bytes() / 16.0; bytes < 1e17; bytes *= 2) {
      distinct = Math.max(distinct, words.distinctAt(bytes));
      wordBytes = Math.max(wordBytes, distinct * words.wordBytesAt(distinct));
      growth.add(new TextShape.Growth(bytes, distinct, wordBytes));
    }
    TextShape shape =
        new TextShape(
            reading.expansion(),
            reading.perByte(),
            reading.startSeconds(),
            (double) unsplittableBytes,
            (double) words.tokens() / (double) sample.bytes(),
            words.tokenBytes(),
            words.topShare(),
            growth);

    // The check takes its part as the sample may have been taken: from all over, or from the start.
    Sample part =
        spread ? sample.thinned(sample.bytes() / PARTS) : sample.head(sample.bytes() / PARTS);
    double ratio =
        Math.max(1, Vocabulary.of(part, cutter).distinctAt((double) sample.bytes()))
            / (double) words.distinctWords();
    double error = Math.abs(Math.log(ratio));
    return new MeasuredText(
        shape,
        sample.bytes(),
        error,
        spread || error < Math.log(UNEVEN)
            ? List.of()
            : List.of(
                "The sample's text changes as it goes: its first eighth predicts %s times its distinct words. If it is the start of your data, the vocabulary and the shuffle may be far off; give pieces from all over the data, or the data itself, as the sample."
                    .formatted(Figures.of(ratio))));
  }
}
