package dev.wordmill.tokenizers;

/** Names a tokenizer, says what it can do, and makes instances of it. */
public interface TokenizerProvider {
  /** The name that users select it by. */
  String name();

  /** One short sentence for the list of tokenizers. */
  String description();

  /**
   * Makes an instance for one thread. Case, normalization and stop words are applied afterwards.
   *
   * @throws TokenizerException if the rules do not suit this tokenizer
   */
  Tokenizer create(WordRules rules);

  /** How much text it must see at once under these rules. */
  default Scope scope(WordRules rules) {
    return Scope.LINE;
  }

  /**
   * Whether it finds words within unspaced text; if so they are put into NFC by default. One that
   * only splits at separators keeps words as written.
   */
  default boolean segments() {
    return true;
  }
}
