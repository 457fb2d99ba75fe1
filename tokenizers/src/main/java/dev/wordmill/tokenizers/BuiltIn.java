package dev.wordmill.tokenizers;

import java.util.Locale;

/** The tokenizers that come with Wordmill. None loads its classes or data until it is created. */
enum BuiltIn {
  ICU("Unicode word breaks, with dictionaries for Chinese, Japanese and Thai"),
  WHITESPACE("The words of string-tokenizer, found on the bytes: the fastest"),
  STRING_TOKENIZER("java.util.StringTokenizer: splits at space, tab, CR, LF and form feed"),
  REGEX("Splits each line at --pattern, by default Unicode white space");

  private final String description;

  BuiltIn(String description) {
    this.description = description;
  }

  TokenizerProvider provider() {
    return new Provider(this);
  }

  private record Provider(BuiltIn kind) implements TokenizerProvider {
    @Override
    public String name() {
      return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String description() {
      return kind.description;
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return switch (kind) {
        case ICU -> new IcuTokenizer();
        case WHITESPACE -> new WhitespaceTokenizer();
        case STRING_TOKENIZER -> new JdkStringTokenizer();
        case REGEX -> new RegexTokenizer(rules.pattern());
      };
    }

    @Override
    public Scope scope(WordRules rules) {
      return kind == REGEX && rules.pattern() != null ? Scope.WHOLE_LINE : Scope.CHUNK;
    }

    @Override
    public boolean segments() {
      return kind == ICU;
    }
  }
}
