package dev.wordmill.tokenizers.internal.split;

import dev.wordmill.tokenizers.CharTokenizer;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The non-empty pieces of {@link Pattern#split}, with Unicode character classes. */
public final class RegexTokenizer extends CharTokenizer {
  // A pattern that backtracks without end is stopped by counting its reads, not by the clock, so
  // that every machine gives the same verdict.
  private static final long READS_PER_LINE = 50_000_000;
  private static final long READS_PER_CHAR = 200;

  /** Matches a regex that is one character class, with no nested class and an optional plus. */
  private static final Pattern ONE_CLASS =
      Pattern.compile("(\\\\[sWD]|\\\\[pP]\\{[\\w=]+}|\\[(?:[^\\[\\]\\\\]|\\\\[^Qc])++])\\+?");

  private final MeteredLine text = new MeteredLine();
  private final Matcher separator;

  RegexTokenizer(@Nullable String pattern) {
    separator = compile(pattern).matcher("");
  }

  private static Pattern compile(@Nullable String pattern) {
    try {
      return Pattern.compile(pattern == null ? "\\s+" : pattern, Pattern.UNICODE_CHARACTER_CLASS);
    } catch (PatternSyntaxException e) {
      throw new TokenizerException(
          "the pattern '%s' is not a Java regular expression: %s near index %d"
              .formatted(pattern, e.getDescription(), e.getIndex()),
          e);
    }
  }

  @Override
  protected void cut(char[] line, int length) {
    text.reset(line, length);
    separator.reset(text);
    int start = 0;
    while (findSeparator()) {
      emit(start, separator.start());
      start = separator.end();
    }
    emit(start, length);
  }

  private boolean findSeparator() {
    try {
      return separator.find();
    } catch (StackOverflowError e) {
      throw runaway();
    }
  }

  private TokenizerException runaway() {
    return new TokenizerException(
        "the pattern '%s' runs away on this text; avoid nested repeats such as (a+)+, and write [ab]+ for (a|b)+"
            .formatted(separator.pattern()));
  }

  private final class MeteredLine implements CharSequence {
    private char[] chars = {};
    private int length;
    private long readsLeft;

    void reset(char[] chars, int length) {
      this.chars = chars;
      this.length = length;
      readsLeft = READS_PER_LINE + READS_PER_CHAR * length;
    }

    @Override
    public int length() {
      return length;
    }

    @Override
    public char charAt(int index) {
      if (--readsLeft < 0) {
        throw runaway();
      }
      return chars[index];
    }

    @Override
    public String subSequence(int start, int end) {
      return new String(chars, start, end - start);
    }

    @Override
    public String toString() {
      return subSequence(0, length);
    }
  }

  /** Its entry in the registry. */
  public static final class Provider extends BuiltInProvider {
    public Provider() {
      super("regex", "Splits each line at --pattern, by default Unicode white space", Scope.CHUNK);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return new RegexTokenizer(rules.pattern());
    }

    @Override
    public boolean segments() {
      return false;
    }

    @Override
    public boolean takesPattern() {
      return true;
    }

    /**
     * A pattern that looks at one character at a time, and splits at all white space, needs only a
     * chunk.
     */
    @Override
    public Scope scope(WordRules rules) {
      Pattern pattern = compile(rules.pattern());
      boolean byChunk =
          ONE_CLASS.matcher(pattern.pattern()).matches()
              && Stream.of(" ", "\t", "\f").allMatch(pattern.asMatchPredicate());
      return byChunk ? Scope.CHUNK : Scope.WHOLE_LINE;
    }
  }
}
