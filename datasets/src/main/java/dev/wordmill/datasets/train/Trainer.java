package dev.wordmill.datasets.train;

import com.ibm.icu.text.Transliterator;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.input.InputException;
import dev.wordmill.tokenizers.internal.pointwise.Alphabet;
import dev.wordmill.tokenizers.internal.pointwise.Features;
import dev.wordmill.tokenizers.internal.pointwise.Model;
import dev.wordmill.tokenizers.internal.pointwise.TrainingText;
import dev.wordmill.tokenizers.internal.pointwise.WordList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes models from gold sentences. The same sentences always give the same model. */
public final class Trainer {
  /** Training holds the features of every gap in memory. */
  private static final long MOST_CHARACTERS = 20_000_000;

  /** A script with a smaller share of the unspaced letters is only quoted in the text. */
  private static final double LEAST_SHARE = 0.02;

  // Chosen on the held-out tenths of the treebanks' training splits.
  private static final double COST_WITH_HAN = 0.3;
  private static final double COST = 0.1;

  private final List<Sentence> gold;
  private final List<String> listed;
  private final SortedMap<String, Integer> letters = new TreeMap<>();
  private final List<String> scripts;
  private final String variants;
  private final List<WordList> lists;
  private final Alphabet alphabet;
  private final Map<String, Integer> known;

  /** Prepares to train on these sentences, with further words that the model is to know. */
  public Trainer(List<Sentence> gold, List<String> listed) throws InputException {
    if (gold.stream().mapToLong(sentence -> sentence.text().length()).sum() > MOST_CHARACTERS) {
      throw new InputException("the gold text has over 20 million characters; give a part of it");
    }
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

  private List<String> mainScripts() throws InputException {
    SortedMap<String, Integer> counts = new TreeMap<>();
    letters.forEach(
        (letter, count) ->
            counts.merge(Alphabet.unspacedScript(letter.charAt(0)), count, Integer::sum));
    int all = counts.values().stream().mapToInt(count -> count).sum();
    counts.values().removeIf(count -> count < LEAST_SHARE * all);
    if (counts.isEmpty()) {
      throw new InputException(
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

  /** The tenth of the sentences that {@link #trainWithoutHeldOut} does not see. */
  public List<Sentence> heldOut() {
    return gold.stream().filter(sentence -> Example.fold(sentence) == 0).toList();
  }

  public Model trainWithoutHeldOut() throws InputException {
    return train(gold.stream().filter(sentence -> Example.fold(sentence) != 0).toList());
  }

  public Model train() throws InputException {
    return train(gold);
  }

  private Model train(List<Sentence> sentences) throws InputException {
    List<Example> examples =
        sentences.stream().flatMap(sentence -> Example.of(sentence).stream()).toList();
    Map<String, int[]> seen = new HashMap<>();
    for (Example example : examples) {
      for (String word : example.pieces(alphabet.fold(example.text()))) {
        if (isWord(word)) {
          seen.computeIfAbsent(word, unused -> new int[Example.FOLDS])[example.fold()]++;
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
    Solver solver = new Solver(alphabet);
    for (Example example : examples) {
      solver.add(
          example,
          word ->
              known.getOrDefault(word, 0)
                  | given.getOrDefault(word, 0)
                  | seenClasses(seen.get(word), example.fold()));
    }
    seen.forEach((word, counts) -> words.merge(word, seenClasses(counts, -1), (a, b) -> a | b));
    return new Model(
        scripts,
        variants,
        lists,
        words,
        letters,
        solver.solve(scripts.contains("Hani") ? COST_WITH_HAN : COST),
        new TreeSet<>(
            sentences.stream().map(Sentence::text).map(TrainingText::fingerprint).toList()));
  }

  private boolean isWord(String folded) {
    return !folded.isEmpty()
        && folded.length() <= Features.LONGEST_WORD
        && folded.chars().allMatch(alphabet::isInRun);
  }

  /** The classes of a word by how often the folds but one have it. */
  private static int seenClasses(int @Nullable [] counts, int leftOut) {
    int count =
        counts == null ? 0 : IntStream.of(counts).sum() - (leftOut < 0 ? 0 : counts[leftOut]);
    return (count >= 1 ? WordList.SEEN : 0) | (count >= 2 ? WordList.SEEN_OFTEN : 0);
  }
}
