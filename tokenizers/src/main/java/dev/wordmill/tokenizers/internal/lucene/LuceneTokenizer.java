package dev.wordmill.tokenizers.internal.lucene;

import dev.wordmill.text.Script;
import dev.wordmill.tokenizers.CharTokenizer;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import dev.wordmill.tokenizers.registry.Library;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.cn.smart.HMMChineseTokenizer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ko.KoreanTokenizer;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.jspecify.annotations.Nullable;

/**
 * Emits the spans of a Lucene tokenizer. It reads offsets and not terms, since some tokenizers
 * change the text. Where Lucene breaks a word only because a buffer is full, the word stays whole
 * here.
 */
public final class LuceneTokenizer extends CharTokenizer {
  /**
   * In chars: the longest word of kuromoji and nori, and the most text that smartcn sees at once.
   */
  private static final int BUFFER = 1024;

  /** Words this near to a window's end may depend on the text beyond it, and are cut again. */
  private static final int MARGIN = 64;

  private static final int WHOLE_LINE = Integer.MAX_VALUE;

  private final org.apache.lucene.analysis.Tokenizer source;
  private final TokenStream tokens;
  private final OffsetAttribute offsets;
  private final int longestToken;
  private final int window;

  // The last word. It waits for the next token, which may be more of it.
  private int wordStart;
  private int wordEnd;
  private boolean cutShort;

  private LuceneTokenizer(
      org.apache.lucene.analysis.Tokenizer source,
      TokenStream tokens,
      int longestToken,
      int window) {
    this.source = source;
    this.tokens = tokens;
    this.longestToken = longestToken;
    this.window = window;
    offsets = tokens.addAttribute(OffsetAttribute.class);
  }

  static Tokenizer standard() {
    StandardTokenizer source = standardSource();
    return new LuceneTokenizer(source, source, source.getMaxTokenLength(), WHOLE_LINE);
  }

  static Tokenizer cjkBigram() {
    StandardTokenizer source = standardSource();
    return new LuceneTokenizer(
        source, new CJKBigramFilter(source), source.getMaxTokenLength(), WHOLE_LINE);
  }

  static Tokenizer kuromoji() {
    // Punctuation is kept, since Lucene would drop a whole word that only starts with some.
    JapaneseTokenizer source = new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL);
    return new LuceneTokenizer(source, source, BUFFER, WHOLE_LINE);
  }

  static Tokenizer smartcn() {
    HMMChineseTokenizer source = new HMMChineseTokenizer();
    return new LuceneTokenizer(source, source, BUFFER, BUFFER);
  }

  static Tokenizer nori() {
    KoreanTokenizer source = new KoreanTokenizer();
    return new LuceneTokenizer(source, source, BUFFER, WHOLE_LINE);
  }

  private static StandardTokenizer standardSource() {
    StandardTokenizer source = new StandardTokenizer();
    source.setMaxTokenLength(StandardTokenizer.MAX_TOKEN_LENGTH_LIMIT);
    return source;
  }

  @Override
  protected void cut(char[] line, int length) {
    wordStart = 0;
    wordEnd = 0;
    cutShort = false;
    for (int from = 0; from < length; ) {
      from = cutWindow(line, from, length);
    }
    emitIfWord(wordStart, wordEnd);
  }

  /** Cuts a window of the line, and returns where the next one starts. */
  private int cutWindow(char[] line, int from, int length) {
    int size = Math.min(window, length - from);
    int settled = from + size == length ? size : size - MARGIN;
    source.setReader(new CharArrayReader(line, from, size));
    try (tokens) {
      tokens.reset();
      while (tokens.incrementToken()) {
        if (offsets.endOffset() > settled && offsets.startOffset() > 0) {
          return from + offsets.startOffset();
        }
        addToken(line, from + offsets.startOffset(), from + offsets.endOffset());
      }
      tokens.end();
      return from + size;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void addToken(char[] line, int start, int end) {
    // nori gives each morpheme of a contracted form the whole form's span, which counts once.
    if (start == wordStart && end == wordEnd) {
      return;
    }
    if (!(cutShort && start == wordEnd && isInsideWord(line, start))) {
      emitIfWord(wordStart, wordEnd);
      wordStart = start;
    }
    wordEnd = end;
    // A surrogate pair that does not fit leaves one char of the buffer empty.
    cutShort = end - start >= longestToken - 1;
  }

  private static boolean isInsideWord(char[] line, int at) {
    int before = Character.codePointBefore(line, at);
    int after = Character.codePointAt(line, at);
    return Character.isLetterOrDigit(before)
        && Character.isLetterOrDigit(after)
        && Script.of(before) == Script.of(after);
  }

  /** Their entries in the registry. Only {@link #create} loads Lucene. */
  public static final class Provider extends BuiltInProvider {
    public static final Provider STANDARD =
        new Provider(
            "standard", "Lucene's Unicode word breaks: each Han character is a word", null);
    public static final Provider CJK_BIGRAM =
        new Provider(
            "cjk-bigram",
            "Lucene's overlapping pairs of CJK characters, for search recall",
            null,
            "zh",
            "ja",
            "ko");
    public static final Provider KUROMOJI =
        new Provider("kuromoji", "Lucene's Japanese morphemes", Library.KUROMOJI, "ja");
    public static final Provider SMARTCN =
        new Provider(
            "smartcn", "Lucene's words for simplified Chinese", Library.SMARTCN, "zh-Hans");
    public static final Provider NORI =
        new Provider("nori", "Lucene's Korean morphemes", Library.NORI, "ko");

    private final Set<Library> libraries;

    /** A tokenizer with a dictionary looks across white space, so it must see a whole line. */
    private Provider(
        String name, String description, @Nullable Library dictionary, String... languages) {
      super(name, description, dictionary == null ? Scope.CHUNK : Scope.LINE, languages);
      libraries = dictionary == null ? Set.of(Library.LUCENE) : Set.of(Library.LUCENE, dictionary);
    }

    @Override
    public String version() {
      return "3";
    }

    @Override
    public boolean overlaps() {
      return equals(CJK_BIGRAM);
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return libraries;
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return switch (name()) {
        case "standard" -> standard();
        case "cjk-bigram" -> cjkBigram();
        case "kuromoji" -> kuromoji();
        case "smartcn" -> smartcn();
        case "nori" -> nori();
        default -> throw new IllegalStateException(name());
      };
    }
  }
}
