package dev.wordmill.datasets.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.WhitespaceTokenizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;

/**
 * A chunk of a gold sentence.
 *
 * @param cuts the gaps at which a word starts or ends, each as the index of the code point after it
 * @param fold which tenth of the sentences it is in
 */
record Example(String text, BitSet cuts, int fold) {
  static final int FOLDS = 10;

  /** It goes by where the words lie, so that a sentence in two scripts is in one fold. */
  static int fold(Sentence sentence) {
    return (int)
        Long.remainderUnsigned(
            new SplittableRandom(new TreeSet<>(sentence.spans()).toString().hashCode()).nextLong(),
            FOLDS);
  }

  static List<Example> of(Sentence sentence) {
    BitSet edges = new BitSet();
    for (long span : sentence.spans()) {
      edges.set(Sentence.start(span));
      edges.set(Sentence.end(span));
    }
    byte[] utf8 = sentence.text().getBytes(UTF_8);
    int fold = fold(sentence);
    List<Example> chunks = new ArrayList<>();
    new WhitespaceTokenizer()
        .tokenize(
            utf8,
            0,
            utf8.length,
            (line, start, end) -> {
              BitSet cuts = new BitSet();
              int index = 0;
              for (int at = start; at < end; at += Utf8.width(line[at])) {
                cuts.set(index++, edges.get(at));
              }
              chunks.add(new Example(new String(line, start, end - start, UTF_8), cuts, fold));
            });
    return chunks;
  }

  /**
   * Its words and what lies between them, given its text with one character for each code point.
   */
  List<String> pieces(String folded) {
    List<String> pieces = new ArrayList<>();
    for (int start = 0, end; start < folded.length(); start = end) {
      end = cuts.nextSetBit(start + 1) < 0 ? folded.length() : cuts.nextSetBit(start + 1);
      pieces.add(folded.substring(start, end));
    }
    return pieces;
  }
}
