package dev.wordmill.tokenizers.training;

import com.ibm.icu.text.Transliterator;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.internal.pointwise.Alphabet;
import dev.wordmill.tokenizers.internal.pointwise.Features;
import dev.wordmill.tokenizers.internal.pointwise.Model;
import dev.wordmill.tokenizers.internal.pointwise.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Trains models for the pointwise tokenizer. The same sentences always give the same model. */
public final class ModelTrainer {
  /** The sentences are divided into this many folds, as for cross-validation. */
  public static final int FOLDS = 10;

  /**
   * A sentence whose words are known.
   *
   * @param edges the offsets in its UTF-8 at which a word starts or ends
   * @param fold from 0, and below {@link #FOLDS}
   */
  public record Example(String text, BitSet edges, int fold) {}

  /**
   * A script with a smaller share of the unspaced letters is taken for quotations, and is not
   * learned.
   */
  private static final double LEAST_SHARE = 0.02;

  // The classifier's cost parameter, tuned on held-out tenths of the treebanks' training splits.
  private static final double COST_WITH_HAN = 0.3;
  private static final double COST = 0.1;

  private final List<Example> gold;
  private final List<String> listed;
  private final Supplier<GapClassifier> classifiers;
  private final SortedMap<String, Integer> letters = new TreeMap<>();
  private final List<String> scripts;
  private final String variants;
  private final List<WordList> lists;
  private final Alphabet alphabet;
  private final Map<String, Integer> known;

  /**
   * Prepares to train on these sentences.
   *
   * @param listed further words that the model is to know
   * @param classifiers makes a new classifier for each model
   * @throws TokenizerException if the sentences have no script that is written without spaces
   */
  public ModelTrainer(
      List<Example> gold, List<String> listed, Supplier<GapClassifier> classifiers) {
    this.classifiers = classifiers;
    this.gold = gold;
    this.listed = listed;
    gold.forEach(
        sentence ->
            sentence
                .text()
                .chars()
                .filter(c -> !Alphabet.unspacedScript(c).isEmpty())
                .forEach(c -> letters.merge(Character.toString(c), 1, Integer::sum)));
    scripts = mainScripts();
    boolean han = scripts.contains("Hani");
    boolean japanese = scripts.contains("Hira");
    lists =
        !han
            ? List.of(WordList.ICU_SOUTH_EAST_ASIAN)
            : List.of(
                WordList.ICU_CHINESE_AND_JAPANESE, japanese ? WordList.IPADIC : WordList.JIEBA);
    variants = han && !japanese ? traditionalToSimplified() : "";
    alphabet = Alphabet.of(scripts, variants);
    known = WordList.read(lists, alphabet);
  }

  private List<String> mainScripts() {
    SortedMap<String, Integer> counts = new TreeMap<>();
    letters.forEach(
        (letter, count) ->
            counts.merge(Alphabet.unspacedScript(letter.charAt(0)), count, Integer::sum));
    int all = counts.values().stream().mapToInt(count -> count).sum();
    counts.values().removeIf(count -> count < LEAST_SHARE * all);
    if (counts.isEmpty()) {
      throw new TokenizerException(
          "the gold text has no script that is written without spaces, so there is nothing to learn; use -t auto");
    }
    if (counts.containsKey("Hira")) {
      counts.put("Kana", 0);
    }
    return List.copyOf(counts.keySet());
  }

  private static String traditionalToSimplified() {
    Transliterator simplify = Transliterator.getInstance("Traditional-Simplified");
    StringBuilder pairs = new StringBuilder();
    for (char c = '一'; c <= '\u9fff'; c++) {
      String simple = simplify.transliterate(String.valueOf(c));
      if (simple.length() == 1 && simple.charAt(0) != c) {
        pairs.append(c).append(simple);
      }
    }
    return pairs.toString();
  }

  /** Whether a file starts as a model does. */
  public static boolean isModel(Path file) throws IOException {
    return Model.isModel(file);
  }

  /** A tokenizer whose model has seen all the folds but one, so that this one can score it. */
  public Tokenizer trainWithout(int fold) {
    return train(gold.stream().filter(sentence -> sentence.fold() != fold).toList()).tokenizer();
  }

  /** The bytes of a model file, trained on all the sentences. */
  public byte[] train() throws IOException {
    return train(gold).toBytes();
  }

  private Model train(List<Example> sentences) {
    List<Chunk> chunks =
        sentences.stream().flatMap(sentence -> Chunk.of(sentence).stream()).toList();
    Map<String, int[]> seen = new HashMap<>();
    for (Chunk chunk : chunks) {
      for (String word : chunk.pieces(alphabet.fold(chunk.text()))) {
        if (isWord(word)) {
          seen.computeIfAbsent(word, unused -> new int[FOLDS])[chunk.fold()]++;
        }
      }
    }
    SortedMap<String, Integer> words = new TreeMap<>();
    listed.stream()
        .map(alphabet::fold)
        .filter(this::isWord)
        .forEach(word -> words.put(word, WordList.LISTED));
    Map<String, Integer> given = new HashMap<>(words);
    // No sentence sees the words of its own fold, or the model would trust its list too much.
    WeightFitter fitter = new WeightFitter(alphabet, classifiers.get());
    for (Chunk chunk : chunks) {
      fitter.add(
          chunk,
          word ->
              known.getOrDefault(word, 0)
                  | given.getOrDefault(word, 0)
                  | seenClasses(seen.get(word), chunk.fold()));
    }
    seen.forEach((word, counts) -> words.merge(word, seenClasses(counts, -1), (a, b) -> a | b));
    return new Model(
        scripts,
        variants,
        lists,
        words,
        letters,
        fitter.fit(scripts.contains("Hani") ? COST_WITH_HAN : COST),
        new TreeSet<>(sentences.stream().map(Example::text).map(Model::fingerprint).toList()));
  }

  private boolean isWord(String folded) {
    return !folded.isEmpty()
        && folded.length() <= Features.LONGEST_WORD
        && folded.chars().allMatch(alphabet::isInRun);
  }

  /** A word's classes, by how often it occurs outside one fold; or in all folds for -1. */
  private static int seenClasses(int @Nullable [] counts, int leftOut) {
    int count =
        counts == null ? 0 : IntStream.of(counts).sum() - (leftOut < 0 ? 0 : counts[leftOut]);
    return (count >= 1 ? WordList.SEEN : 0) | (count >= 2 ? WordList.SEEN_OFTEN : 0);
  }
}
