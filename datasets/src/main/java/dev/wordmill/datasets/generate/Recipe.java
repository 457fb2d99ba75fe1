package dev.wordmill.datasets.generate;

import static java.util.stream.Collectors.joining;

import dev.wordmill.input.InputOptions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a generated dataset's bytes. One of {@code lang}, {@code like} and {@code
 * vocabulary} says what kind of text it is.
 *
 * @param like the sample that it scales up
 * @param vocabulary the number of words to draw from, or {@link #ALL_DISTINCT}
 * @param skew the Zipf exponent of that draw: 0 for uniform
 */
public record Recipe(
    @Nullable String lang,
    @Nullable Like like,
    @Nullable Long vocabulary,
    double skew,
    long bytes,
    long seed,
    int files) {

  public static final long ALL_DISTINCT = 0;

  /** For a vocabulary whose skew is not given: that of natural text. */
  public static final double USUAL_SKEW = 1;

  public static final List<String> LANGUAGES = List.of("en", "zh", "ja", "th", "ko", "mixed");

  /**
   * A sample's stored bytes, and the {@link InputOptions} that they were read with. In a manifest
   * of format 1, all after {@code lenient} are missing, and are read as their defaults.
   *
   * @param field the fields, with commas between them, and {@code \,} for a comma in a name
   */
  public record Like(
      String sha256,
      String encoding,
      @Nullable String field,
      boolean lenient,
      @Nullable String separator,
      @Nullable String quote,
      int headerRow,
      @Nullable String by,
      boolean byFile) {
    public static Like of(String sha256, InputOptions options) {
      String fields =
          options.fields().stream().map(name -> name.replace(",", "\\,")).collect(joining(","));
      return new Like(
          sha256,
          options.encoding().name(),
          options.fields().isEmpty() ? null : fields,
          options.lenient(),
          options.separator(),
          Objects.toString(options.quote(), null),
          options.headerRow(),
          options.by(),
          options.byFile());
    }
  }

  public Recipe {
    if (Stream.of(lang, like, vocabulary).filter(Objects::nonNull).count() != 1) {
      throw new IllegalArgumentException("give one of a language, a sample and a vocabulary size");
    }
    if (lang != null && !LANGUAGES.contains(lang)) {
      throw new IllegalArgumentException(
          "there is no language '" + lang + "'; choose one of " + String.join(", ", LANGUAGES));
    }
    if (!(skew >= 0 && skew <= 10)
        || (vocabulary != null && (vocabulary < 0 || vocabulary > 1e15))) {
      throw new IllegalArgumentException(
          "the skew must be 0 to 10, and the vocabulary up to 10^15");
    }
    if (files < 1 || files > 1_000_000 || bytes < files) {
      throw new IllegalArgumentException("give 1 to 1,000,000 files, and at least a byte for each");
    }
  }

  /** One file of a language. */
  public static Recipe of(String lang, long bytes, long seed) {
    return new Recipe(lang, null, null, 0, bytes, seed, 1);
  }

  /**
   * Reads a vocabulary size as users write it.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public static long parseVocabulary(String text) {
    if (!text.matches("(?i)distinct|[1-9]\\d{0,14}")) {
      throw new IllegalArgumentException("'" + text + "' is not a number of words, nor 'distinct'");
    }
    return text.equalsIgnoreCase("distinct") ? ALL_DISTINCT : Long.parseLong(text);
  }
}
