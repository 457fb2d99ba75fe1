package dev.wordmill.chooser.verdict;

import static dev.wordmill.chooser.verdict.Verdict.TIE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.ibm.icu.lang.UScript;
import dev.wordmill.chooser.internal.evidence.Gold;
import dev.wordmill.chooser.internal.evidence.SampleText;
import dev.wordmill.chooser.internal.evidence.TokenizerTrial;
import dev.wordmill.chooser.internal.evidence.Treebank;
import dev.wordmill.chooser.language.Language;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.results.Figures;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;

/** Scores the trials on gold, and gives each language its verdict. */
final class Judge {
  private static final String DEFAULT = WordRules.DEFAULT_TOKENIZER;

  /** The languages that ICU has a dictionary for, other than those with a treebank. */
  private static final Set<String> WITH_DICTIONARY = Set.of("lo", "km", "my");

  private record Key(String tokenizer, List<String> gold) {}

  private final List<TokenizerTrial> trials;
  private final List<String> named;
  private final Tokenizers registry;

  /** A cache, since a score takes a thousand bootstrap resamples and is used several times. */
  private final Map<Key, Score> scores = new HashMap<>();

  /**
   * Prepares to judge.
   *
   * @param trials with the default tokenizer's among them
   * @param named the tokenizers that the user asked about
   */
  Judge(List<TokenizerTrial> trials, List<String> named, Tokenizers registry) {
    this.trials = trials;
    this.named = named;
    this.registry = registry;
  }

  /** The score on all of this gold together. */
  Score score(TokenizerTrial trial, List<Gold> gold) {
    List<String> names = gold.stream().map(one -> one.language() + one.file()).toList();
    return scores.computeIfAbsent(
        new Key(trial.name(), names), key -> trial.score(Gold.sentences(gold.stream())));
  }

  /** The score of each tokenizer that this gold is a fair test of. */
  Map<String, Score> scores(Gold gold) {
    Map<String, Score> byName = new LinkedHashMap<>();
    trials.stream()
        .filter(gold::judges)
        .forEach(trial -> byName.put(trial.name(), score(trial, List.of(gold))));
    return byName;
  }

  /** Whether a tokenizer may be advised for word lists in a language. */
  private static boolean fits(TokenizerProvider tokenizer, SampleText.Part part) {
    return tokenizer.purpose() == Purpose.WORD_LISTS
        && part.suits(tokenizer)
        && (tokenizer.segments() || !part.language().isUnspaced());
  }

  /** Decides by the sound gold of the part's language, or else by the treebanks. */
  Verdict verdict(SampleText.Part part, List<Gold> sound) {
    List<Gold> gold = sound.stream().filter(one -> one.language().equals(part.language())).toList();
    if (!gold.isEmpty()) {
      return byGold(part, gold);
    }
    List<Treebank> treebanks = Treebank.of(part.language());
    return treebanks.isEmpty() ? unmeasured(part) : byTreebanks(part, treebanks);
  }

  /**
   * Picks the fastest of the most accurate tokenizers. One that the user did not name must clearly
   * beat the default, which suits any mix of languages; one that they named need only equal it.
   */
  private Verdict byGold(SampleText.Part part, List<Gold> gold) {
    List<TokenizerTrial> fitting =
        trials.stream()
            .filter(
                trial ->
                    fits(trial.provider(), part)
                        && gold.stream().allMatch(one -> one.judges(trial)))
            .toList();
    List<Sentence> sentences = Gold.sentences(gold.stream());
    ToDoubleFunction<TokenizerTrial> f1 = trial -> score(trial, gold).f1();
    BiPredicate<TokenizerTrial, TokenizerTrial> beats =
        (one, other) ->
            f1.applyAsDouble(one) > f1.applyAsDouble(other) + TIE
                && Score.leadsClearly(sentences, one::spans, other::spans);
    TokenizerTrial usual =
        fitting.stream().filter(trial -> trial.name().equals(DEFAULT)).findFirst().orElseThrow();
    List<TokenizerTrial> rivals =
        fitting.stream()
            .filter(
                trial ->
                    beats.test(trial, usual)
                        || (!named.contains(DEFAULT)
                            && named.contains(trial.name())
                            && f1.applyAsDouble(trial) >= f1.applyAsDouble(usual) - TIE))
            .toList();
    double best = rivals.stream().mapToDouble(f1).max().orElse(0);
    TokenizerTrial choice =
        rivals.stream()
            .filter(trial -> f1.applyAsDouble(trial) >= best - TIE)
            .max(Comparator.comparingDouble(trial -> trial.assessment().mbPerSecond()))
            .orElse(usual);
    Score score = score(choice, gold);
    List<String> alike =
        fitting.stream()
            .filter(other -> !other.name().equals(choice.name()) && !beats.test(choice, other))
            .map(TokenizerTrial::name)
            .toList();
    String reason =
        "Its F1 on your gold is %s (%s to %s), from %s sentences of %s.%s"
            .formatted(
                Figures.points(score.f1()),
                Figures.points(score.f1Low()),
                Figures.points(score.f1High()),
                Figures.of((double) sentences.size()),
                gold.stream().map(Gold::file).collect(joining(" and ")),
                alike.isEmpty()
                    ? ""
                    : " That gold cannot tell it from " + String.join(", ", alike) + ".");
    return new Verdict(
        part.language().name(),
        part.share(),
        choice.name(),
        Evidence.GOLD,
        reason,
        fitting.stream().collect(toMap(TokenizerTrial::name, f1::applyAsDouble)));
  }

  /** Treebanks differ on what a word is, so a tokenizer is judged by its worst. */
  private Verdict byTreebanks(SampleText.Part part, List<Treebank> treebanks) {
    Map<String, Double> worst = new TreeMap<>();
    treebanks.forEach(
        treebank -> treebank.f1().forEach((name, f1) -> worst.merge(name, f1, Math::min)));
    worst.keySet().removeIf(name -> !fits(registry.get(name), part));
    Map.Entry<String, Double> best =
        Collections.max(worst.entrySet(), Map.Entry.comparingByValue());
    String choice =
        best.getValue() > worst.getOrDefault(DEFAULT, 0.0) + TIE ? best.getKey() : DEFAULT;
    String reason =
        "We measured its F1 at %s, not on your text.%s"
            .formatted(
                treebanks.stream()
                    .map(
                        one ->
                            Figures.points(requireNonNull(one.f1().get(choice)))
                                + " on "
                                + one.name())
                    .collect(joining(", ")),
                treebanks.stream().allMatch(Treebank::taught)
                    ? " The built-in model learned from other sentences of that treebank, so expect less."
                    : "");
    return new Verdict(
        part.language().name(), part.share(), choice, Evidence.MEASURED, reason, worst);
  }

  private static Verdict unmeasured(SampleText.Part part) {
    Language language = part.language();
    String how;
    if (language.code().equals("vi") || language.script() == UScript.TIBETAN) {
      how = "It finds syllables, not words, and so do the others.";
    } else if (WITH_DICTIONARY.contains(language.code())) {
      how = "It cuts by ICU's dictionary.";
    } else if (language.isUnspaced()) {
      how =
          "No tokenizer has a dictionary for it, so the words are likely wrong; 'wordmill train' can make one.";
    } else {
      how = "It follows Unicode's word breaks.";
    }
    return new Verdict(
        language.name(),
        part.share(),
        DEFAULT,
        Evidence.NONE,
        "This is not measured. " + how,
        Map.of());
  }
}
