package dev.wordmill.tokenizers.registry;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import dev.wordmill.tokenizers.internal.filter.LineNormalizer;
import dev.wordmill.tokenizers.internal.lucene.LanguageAnalyzer;
import dev.wordmill.tokenizers.internal.pointwise.Model;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What other modules may ask about tokenizers, beyond what a provider declares. */
public final class Traits {
  /** Raise it when {@link Normalization#CLEAN} gives other text. Its version 1 was not recorded. */
  private static final String CLEAN_VERSION = "+clean2";

  private Traits() {}

  /**
   * The version of a tokenizer's words. It includes that of {@code clean} if the text is put into
   * that form.
   */
  public static String version(TokenizerProvider provider, WordRules rules) {
    return provider.version() + (form(provider, rules) == Normalization.CLEAN ? CLEAN_VERSION : "");
  }

  /** The form that text is put into before it is cut. */
  public static Normalization form(TokenizerProvider provider, WordRules rules) {
    return requireNonNullElse(rules.normalization(), provider.normalization());
  }

  /** Whether its words are cut out of the text as it is, where terms and tokens are not. */
  public static boolean givesSpans(TokenizerProvider provider) {
    return provider.purpose() == Purpose.WORD_LISTS || provider.overlaps();
  }

  /** Whether it can keep a listed word whole. */
  public static boolean takesUserWords(TokenizerProvider provider) {
    return provider.segments() && givesSpans(provider);
  }

  /** A function that puts strings into a form, as a line is before it is cut. For one thread. */
  public static UnaryOperator<String> normalizer(Normalization form) {
    return new LineNormalizer(form)::normalize;
  }

  /** Tests whether its model was trained on a sentence, which therefore cannot score it. */
  public static Predicate<String> trainedOn(TokenizerProvider provider, WordRules rules) {
    Set<Integer> seen =
        provider instanceof BuiltInProvider builtIn ? builtIn.trainingSentences(rules) : Set.of();
    return sentence -> !seen.isEmpty() && seen.contains(Model.fingerprint(sentence));
  }

  /** The names of the tokenizers that are made for searching a language, the usual one first. */
  public static List<String> searchAnalyzers(String languageTag) {
    return LanguageAnalyzer.forLanguage(languageTag).stream()
        .map(analyzer -> "lucene:" + analyzer)
        .toList();
  }
}
