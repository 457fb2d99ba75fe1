package dev.wordmill.datasets.train;

import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.input.InputException;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.training.ModelTrainer;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;

/**
 * A trained model, with the scores of its method and of {@code icu} on held-out sentences.
 *
 * @param model the bytes of its file
 * @param heldOut the number of those sentences
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Training(byte[] model, int heldOut, Score score, Score icu) {
  private static final int FEWEST_SENTENCES = 50;
  private static final int HELD_OUT_FOLD = 0;

  /** Training holds the features of every gap in memory. */
  private static final long MOST_CHARACTERS = 20_000_000;

  /** In characters. Longer words on average suggest text that is not cut; Thai's have under 5. */
  private static final long LONGEST_MEAN_WORD = 12;

  /** Trains twice: without a tenth of the sentences, to score it on those, and then on all. */
  public static Training of(List<Sentence> gold, List<String> words, Tokenizers registry)
      throws IOException {
    long characters = gold.stream().mapToLong(sentence -> sentence.text().length()).sum();
    if (characters > MOST_CHARACTERS) {
      throw new InputException("the gold text has over 20 million characters; give a part of it");
    }
    ModelTrainer trainer = trainer(gold, words);
    List<Sentence> heldOut =
        gold.stream().filter(sentence -> fold(sentence) == HELD_OUT_FOLD).toList();
    if (gold.size() < FEWEST_SENTENCES
        || heldOut.stream().allMatch(sentence -> sentence.spans().isEmpty())) {
      throw new InputException(
          "the gold text has too few different sentences; give 50 or more, each on one line, and some thousands for a good model");
    }
    if (characters
        > LONGEST_MEAN_WORD * gold.stream().mapToLong(sentence -> sentence.spans().size()).sum()) {
      throw new InputException(
          "the gold text's words are as long as phrases, so it seems not to be cut; put a space between each two");
    }
    Score score = Score.of(heldOut, trainer.trainWithout(HELD_OUT_FOLD));
    Tokenizer icu = registry.get("icu").create(WordRules.of("icu"));
    return new Training(trainer.train(), heldOut.size(), score, Score.of(heldOut, icu));
  }

  static ModelTrainer trainer(List<Sentence> gold, List<String> words) {
    return new ModelTrainer(
        gold.stream().map(Training::example).toList(), words, SvmClassifier::new);
  }

  private static ModelTrainer.Example example(Sentence sentence) {
    BitSet edges = new BitSet();
    for (long span : sentence.spans()) {
      edges.set(Sentence.start(span));
      edges.set(Sentence.end(span));
    }
    return new ModelTrainer.Example(sentence.text(), edges, fold(sentence));
  }

  /**
   * Hashes the words' positions and not the text, so that a sentence in both simplified and
   * traditional Chinese is in one fold.
   */
  private static int fold(Sentence sentence) {
    int seed = new TreeSet<>(sentence.spans()).toString().hashCode();
    return (int) Long.remainderUnsigned(new SplittableRandom(seed).nextLong(), ModelTrainer.FOLDS);
  }
}
