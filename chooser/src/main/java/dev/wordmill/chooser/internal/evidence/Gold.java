package dev.wordmill.chooser.internal.evidence;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wordmill.chooser.language.Language;
import dev.wordmill.chooser.language.LanguageSplit;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.registry.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sentences of one gold file that are in one language.
 *
 * @param learnedBy the tokenizers whose models were trained on these very sentences
 * @param leftOut how many others are left out, as a model was trained on them
 */
public record Gold(
    String file, Language language, List<Sentence> sentences, Set<String> learnedBy, int leftOut) {
  /** Sentences of a language with a smaller share of the file belong to its main one. */
  private static final double LEAST_SHARE = 0.1;

  /** If a smaller share of a file is new to a model, the file counts as its training text. */
  private static final double LEAST_NEW = 0.02;

  /** Gold is thinned to about this size over all files, since more would only take longer. */
  private static final long MOST_BYTES = 1_000_000;

  /** Splits each file by language, and leaves out what these tokenizers were trained on. */
  public static List<Gold> of(
      Map<String, List<Sentence>> files,
      List<String> tokenizers,
      WordRules rules,
      Tokenizers registry) {
    Map<String, Predicate<String>> learned = new LinkedHashMap<>();
    for (String name : files.isEmpty() ? List.<String>of() : tokenizers) {
      learned.put(name, Traits.trainedOn(registry.get(name), rules.withTokenizer(name)));
    }
    List<Gold> gold = new ArrayList<>();
    files.forEach(
        (file, sentences) ->
            byLanguage(thinned(sentences, MOST_BYTES / files.size()), rules)
                .forEach(
                    (language, own) ->
                        gold.add(withoutTrainingText(file, language, own, learned))));
    return gold;
  }

  private static List<Sentence> thinned(List<Sentence> all, long bytes) {
    int step = (int) (1 + LanguageSplit.bytes(texts(all)) / bytes);
    return IntStream.iterate(0, i -> i < all.size(), i -> i + step).mapToObj(all::get).toList();
  }

  private static List<String> texts(List<Sentence> sentences) {
    return sentences.stream().map(Sentence::text).toList();
  }

  private static Map<Language, List<Sentence>> byLanguage(List<Sentence> all, WordRules rules) {
    Map<Language, List<String>> split = LanguageSplit.of(texts(all), rules.language());
    long bytes = LanguageSplit.bytes(texts(all));
    Map<String, Language> languages = new HashMap<>();
    split.forEach(
        (language, lines) -> {
          if (LanguageSplit.bytes(lines) >= LEAST_SHARE * bytes) {
            lines.forEach(line -> languages.put(line, language));
          }
        });
    Language main = split.keySet().stream().findFirst().orElse(Language.NONE);
    return all.stream()
        .filter(sentence -> !sentence.spans().isEmpty())
        .collect(
            groupingBy(
                sentence -> languages.getOrDefault(sentence.text(), main),
                LinkedHashMap::new,
                toList()));
  }

  /**
   * All tokenizers are scored on the same sentences, so those that one has seen are left out for
   * all.
   */
  private static Gold withoutTrainingText(
      String file, Language language, List<Sentence> all, Map<String, Predicate<String>> learned) {
    Set<String> learnedBy = new TreeSet<>();
    List<Sentence> kept = new ArrayList<>(all);
    learned.forEach(
        (name, saw) -> {
          if (texts(kept).stream().filter(saw.negate()).count() < LEAST_NEW * all.size()) {
            learnedBy.add(name);
          } else {
            kept.removeIf(sentence -> saw.test(sentence.text()));
          }
        });
    return new Gold(file, language, kept, learnedBy, all.size() - kept.size());
  }

  /** Whether these sentences are a fair test of a tokenizer. */
  public boolean judges(TokenizerTrial trial) {
    return trial.cutsWords() && !learnedBy.contains(trial.name());
  }

  public static List<Sentence> sentences(Stream<Gold> gold) {
    return gold.flatMap(one -> one.sentences.stream()).toList();
  }
}
