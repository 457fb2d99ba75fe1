package dev.wordmill.tokenizers;

import java.util.Locale;

/** The tokenizers that come with Wordmill. None loads its classes or data until it is created. */
enum BuiltIn {
  ICU("Unicode word breaks, with dictionaries for Chinese, Japanese and Thai"),
  WHITESPACE("The words of string-tokenizer, found on the bytes: the fastest"),
  STRING_TOKENIZER("java.util.StringTokenizer: splits at space, tab, CR, LF and form feed"),
  REGEX("Splits each line at --pattern, by default Unicode white space"),
  STANDARD("Lucene's Unicode word breaks: each Han character is a word"),
  CJK_BIGRAM("Lucene's overlapping pairs of CJK characters, for search recall"),
  KUROMOJI("Lucene's Japanese morphemes"),
  SMARTCN("Lucene's words for simplified Chinese"),
  NORI("Lucene's Korean morphemes"),
  AUTO("For each line, the most accurate of these for its scripts");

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
        case STANDARD -> LuceneTokenizer.standard();
        case CJK_BIGRAM -> LuceneTokenizer.cjkBigram();
        case KUROMOJI -> LuceneTokenizer.kuromoji();
        case SMARTCN -> LuceneTokenizer.smartcn();
        case NORI -> LuceneTokenizer.nori();
        case AUTO -> new AutoTokenizer(rules);
      };
    }

    @Override
    public Scope scope(WordRules rules) {
      return switch (kind) {
        case ICU, WHITESPACE, STRING_TOKENIZER, STANDARD, CJK_BIGRAM -> Scope.CHUNK;
        case REGEX -> rules.pattern() == null ? Scope.CHUNK : Scope.WHOLE_LINE;
        case KUROMOJI, SMARTCN, NORI, AUTO -> Scope.LINE;
      };
    }

    @Override
    public boolean segments() {
      return kind != WHITESPACE && kind != STRING_TOKENIZER && kind != REGEX;
    }
  }
}
