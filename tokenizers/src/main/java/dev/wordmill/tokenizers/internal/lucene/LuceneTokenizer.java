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

/**
 * The spans that a Lucene analysis cuts. Offsets are used, as some change the words' text. Where
 * Lucene breaks a word only because a buffer is full, the word stays whole here.
 */
public final class LuceneTokenizer extends CharTokenizer {
  /** The chars of the longest word of kuromoji and nori, and of all that smartcn sees at once. */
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

  /** What they all declare. */
  private abstract static class Provider extends BuiltInProvider {
    Provider(String name, String description, Scope scope, String... languages) {
      super(name, description, scope, languages);
    }

    @Override
    public String version() {
      return "3";
    }
  }

  /** The standard tokenizer. */
  public static final class Standard extends Provider {
    public Standard() {
      super("standard", "Lucene's Unicode word breaks: each Han character is a word", Scope.CHUNK);
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return standard();
    }
  }

  /** The standard tokenizer with the CJK bigram filter. */
  public static final class CjkBigram extends Provider {
    public CjkBigram() {
      super(
          "cjk-bigram",
          "Lucene's overlapping pairs of CJK characters, for search recall",
          Scope.CHUNK,
          "zh",
          "ja",
          "ko");
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return cjkBigram();
    }

    @Override
    public boolean overlaps() {
      return true;
    }
  }

  /** The Japanese tokenizer. */
  public static final class Kuromoji extends Provider {
    public Kuromoji() {
      super("kuromoji", "Lucene's Japanese morphemes", Scope.LINE, "ja");
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE, Library.KUROMOJI);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return kuromoji();
    }
  }

  /** The Chinese tokenizer. */
  public static final class Smartcn extends Provider {
    public Smartcn() {
      super("smartcn", "Lucene's words for simplified Chinese", Scope.LINE, "zh-Hans");
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE, Library.SMARTCN);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return smartcn();
    }
  }

  /** The Korean tokenizer. */
  public static final class Nori extends Provider {
    public Nori() {
      super("nori", "Lucene's Korean morphemes", Scope.LINE, "ko");
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE, Library.NORI);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return nori();
    }
  }
}
