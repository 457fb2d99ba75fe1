package dev.wordmill.tokenizers;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides what a word is.
 *
 * @param tokenizer the tokenizer's name, or {@code NAME:ARGUMENT} for one that takes an argument
 * @param pattern the separator of {@code regex}, or null for white space
 * @param lang the text's language, for lower case and for Han that could be Chinese or Japanese; or
 *     null
 * @param lowercase whether words are lower-cased
 * @param normalization the normal form, or null for the tokenizer's default
 * @param stopwords words to drop; they get the same case and normal form as the text
 * @param userWords words that a segmenting tokenizer keeps whole
 */
public record WordRules(
    String tokenizer,
    @Nullable String pattern,
    @Nullable String lang,
    boolean lowercase,
    @Nullable Normalization normalization,
    List<String> stopwords,
    List<String> userWords) {

  /** The tokenizer for users who name none. */
  public static final String DEFAULT_TOKENIZER = "auto";

  public WordRules {
    tokenizer = tokenizer.strip();
    stopwords = List.copyOf(stopwords);
    userWords = List.copyOf(userWords);
    if (lang != null && !(lang.matches("(?i)[a-z]{2,3}([-_]\\w+)*") && isLanguage(code(lang)))) {
      throw new IllegalArgumentException(
          "'"
              + lang
              + "' is not a language code; give one of two letters, such as ja or zh, or of three if it has none");
    }
  }

  /** The tokenizer's name without its argument. */
  public String tokenizerName() {
    int colon = tokenizer.indexOf(':');
    return colon < 0 ? tokenizer : tokenizer.substring(0, colon);
  }

  /** What follows the colon after the tokenizer's name, or null if there is none. */
  public @Nullable String argument() {
    int colon = tokenizer.indexOf(':');
    return colon < 0 ? null : tokenizer.substring(colon + 1);
  }

  /** The code of {@link #lang}, in lower case, or null. */
  public @Nullable String language() {
    return lang == null ? null : code(lang);
  }

  private static String code(String lang) {
    return lang.split("[-_]", 2)[0].toLowerCase(Locale.ROOT);
  }

  /** Three letters, as in ckb, are for a language that has no code of two. */
  private static boolean isLanguage(String code) {
    List<String> usual = List.of(Locale.getISOLanguages());
    return usual.contains(code)
        || (!name(code).equals(code)
            && usual.stream().noneMatch(other -> name(other).equals(name(code))));
  }

  private static String name(String code) {
    return Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
  }

  /** The named tokenizer with its defaults. */
  public static WordRules of(String tokenizer) {
    return new WordRules(tokenizer, null, null, false, null, List.of(), List.of());
  }

  public WordRules withTokenizer(String tokenizer) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }

  public WordRules withPattern(@Nullable String pattern) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }

  public WordRules withLang(@Nullable String lang) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }

  public WordRules withLowercase(boolean lowercase) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }

  public WordRules withNormalization(@Nullable Normalization normalization) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }

  public WordRules withStopwords(List<String> stopwords) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }

  public WordRules withUserWords(List<String> userWords) {
    return new WordRules(tokenizer, pattern, lang, lowercase, normalization, stopwords, userWords);
  }
}
