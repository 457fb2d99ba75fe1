package dev.wordmill.tokenizers;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides what a word is.
 *
 * @param tokenizer the tokenizer's name
 * @param pattern the separator of {@code regex}, or null for white space
 * @param lang the language of lines whose script leaves it open, or null
 * @param lowercase whether words are lower-cased, the same in every locale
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
  public static final String DEFAULT_TOKENIZER = "icu";

  public WordRules {
    stopwords = List.copyOf(stopwords);
    userWords = List.copyOf(userWords);
    if (lang != null && !lang.matches("(?i)(?!jp|cn)[a-z]{2}([-_]\\w+)*")) {
      throw new IllegalArgumentException(
          "'" + lang + "' is not a language code; give one of two letters, such as ja or zh");
    }
  }

  /** Whether {@link #lang} says that lines of Han alone are Japanese. */
  public boolean isJapanese() {
    return lang != null && lang.regionMatches(true, 0, "ja", 0, 2);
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
