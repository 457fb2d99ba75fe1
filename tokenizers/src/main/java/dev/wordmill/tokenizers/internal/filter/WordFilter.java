package dev.wordmill.tokenizers.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.lang.UCharacter;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.WordSink;
import dev.wordmill.tokenizers.internal.ByteNames;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Lower-cases words that have been cut, and drops stop words. */
public final class WordFilter {
  /** The languages whose small letters are not those of Unicode's root rules. */
  private static final Set<String> OWN_CASING = Set.of("tr", "az", "lt");

  private final LineNormalizer normalizer;
  private final boolean normalizes;
  private final boolean lowercase;
  private final Locale locale;
  private final Set<Span> stopwords = new HashSet<>();
  private final Span word = new Span();
  private byte[] rewritten = new byte[64];

  public WordFilter(Normalization form, WordRules rules) {
    normalizer = new LineNormalizer(form);
    normalizes = form != Normalization.NONE;
    lowercase = rules.lowercase();
    String language = rules.language();
    locale =
        language != null && OWN_CASING.contains(language)
            ? Locale.forLanguageTag(language)
            : Locale.ROOT;
    for (String stopword : rules.stopwords()) {
      byte[] utf8 = normalizer.normalize(stopword).getBytes(UTF_8);
      rewrite(utf8, 0, utf8.length);
      stopwords.add(word.copy());
      rewriteTerm(utf8, 0, utf8.length);
      stopwords.add(word.copy());
    }
  }

  public boolean changesNothing() {
    return !normalizes && !hasWordRules();
  }

  /** Whether any rule changes or drops a word. Without one, words bypass this filter. */
  private boolean hasWordRules() {
    return lowercase || !stopwords.isEmpty();
  }

  /** Wraps a sink with this filter. Spans must be of normalized text; terms are normalized here. */
  public WordSink wrap(WordSink sink) {
    return new WordSink() {
      @Override
      public void accept(byte[] utf8, int start, int end) {
        if (!hasWordRules()) {
          sink.accept(utf8, start, end);
          return;
        }
        rewrite(utf8, start, end);
        passOn();
      }

      @Override
      public void term(byte[] utf8, int start, int end, int from, int to) {
        if (!normalizer.changes(utf8, start, end)) {
          rewriteTerm(utf8, start, end);
          passOn();
        } else if (normalizer.size() > 0) {
          rewriteTerm(Arrays.copyOf(normalizer.bytes(), normalizer.size()), 0, normalizer.size());
          passOn();
        }
      }

      private void passOn() {
        if (stopwords.isEmpty() || !stopwords.contains(word)) {
          sink.accept(word.bytes, word.start, word.end);
        }
      }
    };
  }

  /**
   * Like {@link #rewrite}, but it leaves the escapes that stand for bytes in a BPE token as they
   * are.
   */
  private void rewriteTerm(byte[] utf8, int start, int end) {
    if (lowercase && ByteNames.mayBeIn(utf8, start, end)) {
      String term = new String(utf8, start, end - start, UTF_8);
      byte[] small =
          ByteNames.changeAround(term, text -> UCharacter.toLowerCase(locale, text))
              .getBytes(UTF_8);
      setLowerCased(small, small.length);
    } else {
      rewrite(utf8, start, end);
    }
  }

  /** Points {@link #word} at the final form of the given one. */
  private void rewrite(byte[] utf8, int start, int end) {
    word.set(utf8, start, end);
    if (!lowercase) {
      return;
    }
    if (rewritten.length < 2 * (end - start)) {
      rewritten = new byte[4 * (end - start)];
    }
    int length = 0;
    boolean changed = false;
    for (int i = start; i < end; i += Utf8.width(utf8[i])) {
      int c = Utf8.codePointAt(utf8, i);
      // These are the only two that do not map one to one in the root locale.
      if (c == 'Σ' || c == 'İ' || !locale.equals(Locale.ROOT)) {
        byte[] small =
            UCharacter.toLowerCase(locale, new String(utf8, start, end - start, UTF_8))
                .getBytes(UTF_8);
        setLowerCased(small, small.length);
        return;
      }
      int small =
          c >= 0x80 ? UCharacter.toLowerCase(c) : c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
      changed |= small != c;
      length = Utf8.put(small, rewritten, length);
    }
    if (changed) {
      setLowerCased(rewritten, length);
    }
  }

  /**
   * Normalizes again after lower-casing, since a small letter can compose where its capital does
   * not, as in ǰ.
   */
  private void setLowerCased(byte[] utf8, int length) {
    if (normalizer.changes(utf8, 0, length)) {
      word.set(normalizer.bytes(), 0, normalizer.size());
    } else {
      word.set(utf8, 0, length);
    }
  }

  /** A span that compares by content, so that a reused one can look up a set. */
  private static final class Span {
    private byte[] bytes = {};
    private int start;
    private int end;

    void set(byte[] bytes, int start, int end) {
      this.bytes = bytes;
      this.start = start;
      this.end = end;
    }

    Span copy() {
      Span copy = new Span();
      copy.set(Arrays.copyOfRange(bytes, start, end), 0, end - start);
      return copy;
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (int i = start; i < end; i++) {
        hash = 31 * hash + bytes[i];
      }
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Span that
          && Arrays.equals(bytes, start, end, that.bytes, that.start, that.end);
    }
  }
}
