package dev.wordmill.tokenizers.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.WhitespaceTokenizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A part of a training sentence that lies between white space.
 *
 * @param cuts the gaps at which a word starts or ends, each as the index of the code point after it
 * @param fold that of its sentence
 */
record Chunk(String text, BitSet cuts, int fold) {
  static List<Chunk> of(ModelTrainer.Example sentence) {
    byte[] utf8 = sentence.text().getBytes(UTF_8);

    List<Chunk> chunks = new ArrayList<>();
    new WhitespaceTokenizer()
        .tokenize(
            utf8,
            0,
            utf8.length,
            (line, start, end) -> {
              BitSet cuts = new BitSet();
              int index = 0;
              for (int at = start; at < end; at += Utf8.width(line[at])) {
                cuts.set(index++, sentence.edges().get(at));
              }
              chunks.add(
                  new Chunk(new String(line, start, end - start, UTF_8), cuts, sentence.fold()));
            });
    return chunks;
  }

  /**
   * Cuts the chunk's folded text, which has one char for each code point, into its words and what
   * lies between them.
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
