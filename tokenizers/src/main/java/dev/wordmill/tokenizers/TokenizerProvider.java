package dev.wordmill.tokenizers;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names a tokenizer, says what it can do, and makes instances of it. */
public interface TokenizerProvider {
  /** The name that users select it by. */
  String name();

  /** One short sentence for the list of tokenizers. */
  String description();

  /**
   * Makes an instance for one thread. It gets normalized text; case and stop words are applied
   * afterwards.
   *
   * @throws TokenizerException if the rules do not suit this tokenizer
   */
  Tokenizer create(WordRules rules);

  /** What may follow its name and a colon, as in {@code -t NAME:MODEL}; null if nothing may. */
  default @Nullable String argument() {
    return null;
  }

  /**
   * The arguments that are names and not files. If there are any, it needs an argument: one of
   * these, or the first of its {@link #files}.
   */
  default List<String> choices() {
    return List.of();
  }

  /**
   * The files that it reads. The argument must name the first, and any others must be found
   * relative to that one: on a cluster, the argument names a copy.
   */
  default List<Path> files(WordRules rules) {
    return List.of();
  }

  /**
   * Whether it uses {@link WordRules#pattern}. By default it does if a pattern makes its scope
   * {@link Scope#WHOLE_LINE}.
   */
  default boolean takesPattern() {
    return scope(WordRules.of(name()).withPattern(",")) == Scope.WHOLE_LINE;
  }

  /**
   * The languages that it suits, as tags such as {@code ja} or {@code zh-Hans}; none if it suits
   * all.
   */
  default Set<String> languages() {
    return Set.of();
  }

  /** Whether its words overlap, as n-grams do. */
  default boolean overlaps() {
    return false;
  }

  /** What its words are good for. Only a tokenizer for word lists is advised for them. */
  default Purpose purpose() {
    return overlaps() ? Purpose.SEARCH : Purpose.WORD_LISTS;
  }

  /** Changes whenever its words do. Results record it, to explain why two runs' counts differ. */
  default String version() {
    return "1";
  }

  /** The form that text is put into before it is cut, unless the user names another. */
  default Normalization normalization() {
    return segments() ? Normalization.NFC : Normalization.NONE;
  }

  /**
   * The name of a tokenizer that always gives the same words, so that benchmarks can check one
   * against the other.
   */
  default String sameWordsAs() {
    return name();
  }

  /** How much text it must see at once under these rules. */
  default Scope scope(WordRules rules) {
    return Scope.LINE;
  }

  /** Whether it finds words within unspaced text, where others only split at separators. */
  default boolean segments() {
    return true;
  }
}
