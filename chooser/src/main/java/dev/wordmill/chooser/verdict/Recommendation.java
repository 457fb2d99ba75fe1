package dev.wordmill.chooser.verdict;

import dev.wordmill.tokenizers.WordRules;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The one tokenizer for a job over all of the sample's languages, and why. */
record Recommendation(String tokenizer, String reason) {
  private static final String DEFAULT = WordRules.DEFAULT_TOKENIZER;

  /** A language with a smaller share does not rule a tokenizer out. */
  private static final double LEAST_SHARE = 0.02;

  /** A tokenizer that loses more F1 than this in any language is ruled out. */
  private static final double MOST_LOSS = 0.05;

  /** Of the verdicts' tokenizers, the one that loses the least F1, by each language's share. */
  static Recommendation of(List<Verdict> verdicts) {
    if (verdicts.isEmpty()) {
      return new Recommendation(DEFAULT, "The sample has no letters, so this is not measured.");
    }
    String choice =
        Stream.concat(verdicts.stream().map(Verdict::recommended), Stream.of(DEFAULT))
            .filter(
                name ->
                    name.equals(DEFAULT)
                        || verdicts.stream()
                            .allMatch(
                                verdict ->
                                    verdict.share() < LEAST_SHARE
                                        || loss(verdict, name) <= MOST_LOSS))
            .min(
                Comparator.comparingDouble(
                    name ->
                        verdicts.stream()
                            .mapToDouble(verdict -> verdict.share() * loss(verdict, name))
                            .sum()))
            .orElseThrow();
    if (verdicts.size() == 1) {
      return new Recommendation(choice, verdicts.get(0).reason());
    }
    List<String> apart =
        verdicts.stream()
            .filter(verdict -> loss(verdict, choice) > Verdict.TIE)
            .map(Verdict::name)
            .toList();
    return new Recommendation(
        choice,
        apart.isEmpty()
            ? "No other is known to be better for any of these languages."
            : "It is the best single choice for this mix, but %s would be better counted apart."
                .formatted(String.join(" and ", apart)));
  }

  /**
   * The F1 that a language loses by using this tokenizer in place of its best. One with no score
   * counts as 0.
   */
  private static double loss(Verdict verdict, String tokenizer) {
    return tokenizer.equals(verdict.recommended())
        ? 0
        : Math.max(
            0,
            verdict.f1().getOrDefault(verdict.recommended(), 1.0)
                - verdict.f1().getOrDefault(tokenizer, 0.0));
  }
}
