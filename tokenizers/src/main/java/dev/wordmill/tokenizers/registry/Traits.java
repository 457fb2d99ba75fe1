package dev.wordmill.tokenizers.registry;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;

/** What follows from the things that a provider declares. */
public final class Traits {
  /** Raise it when {@link Normalization#CLEAN} gives other text. Its version 1 was not recorded. */
  private static final String CLEAN_VERSION = "+clean2";

  private Traits() {}

  /** The version of its words, which change with {@code clean} too if it is given such text. */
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
}
