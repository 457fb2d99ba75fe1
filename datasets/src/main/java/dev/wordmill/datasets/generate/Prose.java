package dev.wordmill.datasets.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Stream;

/** Generates paragraphs in one language, with clauses, sentences and punctuation. */
final class Prose implements TextModel {
  private static final byte[] LINE_END = {'\n'};

  private static final int PARAGRAPHS_IN_DOCUMENT = 40;

  private final Lexicon lexicon;
  private final RankSampler ranks;
  private final byte[] space;
  private final byte[][] pauses;
  private final byte[][] stops;
  private final int mostSentences;

  /**
   * {@code pauses} end clauses and {@code stops} end sentences; both are lists separated by bars.
   */
  Prose(
      Lexicon lexicon,
      RankSampler ranks,
      String space,
      String pauses,
      String stops,
      int mostSentences) {
    this.lexicon = lexicon;
    this.ranks = ranks;
    this.space = space.getBytes(UTF_8);
    this.pauses = marks(pauses);
    this.stops = marks(stops);
    this.mostSentences = mostSentences;
  }

  private static byte[][] marks(String list) {
    return Stream.of(list.split("\\|", -1))
        .map(mark -> mark.getBytes(UTF_8))
        .toArray(byte[][]::new);
  }

  @Override
  public void fill(SegmentBuffer text, SeededRandom random, long offset) {
    while (!text.isFull()) {
      paragraph(text, random);
    }
  }

  void paragraph(SegmentBuffer text, SeededRandom random) {
    for (int sentences = random.below(mostSentences); sentences >= 0; sentences--) {
      int start = text.position();
      for (int clauses = random.below(4); clauses >= 0; clauses--) {
        clause(text, random);
        byte[][] marks = clauses > 0 ? pauses : stops;
        text.add(marks[random.below(marks.length)]);
        text.add(clauses + sentences > 0 ? space : LINE_END);
      }
      text.capitalize(start);
    }
    if (random.below(PARAGRAPHS_IN_DOCUMENT) == 0) {
      text.add(LINE_END);
    }
  }

  private void clause(SegmentBuffer text, SeededRandom random) {
    for (int words = 1 + random.below(11); words > 0; words--) {
      lexicon.write(ranks.draw(random), text);
      text.add(space);
    }
    lexicon.write(ranks.draw(random), text);
  }
}
