package dev.wordmill.harness.choose;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wordmill.results.Figures;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.Writing;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The tokenizer to use, and why. */
record Recommendation(String tokenizer, String reason) {
  /** Within this much F1 of the best, the fastest wins. */
  private static final double TIE = 0.005;

  /** Tokenizers for one kind of writing, which are not tried without it. */
  private static final Map<String, Set<Writing>> SPECIALISTS =
      Map.of(
          "kuromoji", Set.of(Writing.JAPANESE),
          "smartcn", Set.of(Writing.CHINESE),
          "nori", Set.of(Writing.KOREAN),
          "cjk-bigram", Set.of(Writing.CHINESE, Writing.JAPANESE, Writing.KOREAN));

  static boolean isWorthTrying(String tokenizer, List<Writing> kinds) {
    return !Collections.disjoint(
        SPECIALISTS.getOrDefault(tokenizer, Set.of(Writing.values())), kinds);
  }

  static Recommendation of(SampleText sample, List<Assessment> tried, Tokenizers registry) {
    List<Writing> kinds = sample.kinds();
    boolean unspaced = !Set.of(Writing.SPACED, Writing.KOREAN).containsAll(kinds);
    List<Assessment> scored =
        tried.stream()
            .filter(one -> one.score() != null && !one.name().equals("cjk-bigram"))
            .filter(one -> !unspaced || registry.get(one.name()).segments())
            .filter(one -> !one.name().equals("smartcn") || !sample.isTraditionalChinese())
            .toList();
    return scored.isEmpty() ? byScripts(kinds) : byGold(scored);
  }

  private static Recommendation byGold(List<Assessment> scored) {
    ToDoubleFunction<Assessment> f1 = one -> requireNonNull(one.f1());
    double best = scored.stream().mapToDouble(f1).max().orElseThrow();
    // Where auto ties, it is only passing the text to the one that it ties with.
    Assessment choice =
        scored.stream()
            .filter(one -> f1.applyAsDouble(one) >= best - TIE)
            .max(
                Comparator.comparing((Assessment one) -> !one.name().equals("auto"))
                    .thenComparingDouble(Assessment::mbPerSecond))
            .orElseThrow();
    return new Recommendation(
        choice.name(),
        "Its F1 on your gold text is %s. No tokenizer that suits these scripts is half a point better."
            .formatted(Figures.points(f1.applyAsDouble(choice))));
  }

  private static Recommendation byScripts(List<Writing> kinds) {
    Set<String> best = kinds.stream().map(Writing::bestTokenizer).collect(Collectors.toSet());
    return new Recommendation(
        best.size() == 1 ? best.iterator().next() : "auto",
        "This rests on Wordmill's own measured accuracy for these scripts (%s), not on your text; --gold measures that."
            .formatted(
                kinds.stream()
                    .map(kind -> kind.bestTokenizer() + " for " + kind + " text")
                    .collect(joining(", "))));
  }
}
