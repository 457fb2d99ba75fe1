package dev.wordmill.tokenizers.internal.lucene;

import dev.wordmill.tokenizers.CharTokenizer;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import dev.wordmill.tokenizers.internal.Library;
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

/** The spans that a Lucene analysis cuts. Offsets are used, as some change the words' text. */
public final class LuceneTokenizer extends CharTokenizer {
  private final org.apache.lucene.analysis.Tokenizer source;
  private final TokenStream tokens;
  private final OffsetAttribute offsets;

  private LuceneTokenizer(org.apache.lucene.analysis.Tokenizer source, TokenStream tokens) {
    this.source = source;
    this.tokens = tokens;
    offsets = tokens.addAttribute(OffsetAttribute.class);
  }

  private static Tokenizer of(org.apache.lucene.analysis.Tokenizer source) {
    return new LuceneTokenizer(source, source);
  }

  static Tokenizer standard() {
    return of(standardSource());
  }

  static Tokenizer cjkBigram() {
    StandardTokenizer source = standardSource();
    return new LuceneTokenizer(source, new CJKBigramFilter(source));
  }

  static Tokenizer kuromoji() {
    // Punctuation is kept, since Lucene would drop a whole word that only starts with some.
    return of(new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL));
  }

  static Tokenizer smartcn() {
    return of(new HMMChineseTokenizer());
  }

  static Tokenizer nori() {
    return of(new KoreanTokenizer());
  }

  private static StandardTokenizer standardSource() {
    StandardTokenizer source = new StandardTokenizer();
    source.setMaxTokenLength(StandardTokenizer.MAX_TOKEN_LENGTH_LIMIT);
    return source;
  }

  @Override
  protected void cut(char[] line, int length) {
    source.setReader(new CharArrayReader(line, 0, length));
    try (tokens) {
      tokens.reset();
      int start = 0;
      int end = 0;
      while (tokens.incrementToken()) {
        // nori gives each morpheme of a contracted form the whole form's span, which counts once.
        if (offsets.startOffset() != start || offsets.endOffset() != end) {
          start = offsets.startOffset();
          end = offsets.endOffset();
          emitIfWord(start, end);
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The standard tokenizer. */
  public static final class Standard extends BuiltInProvider {
    public Standard() {
      super("standard", "Lucene's Unicode word breaks: each Han character is a word", Scope.CHUNK);
    }

    @Override
    protected Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return standard();
    }
  }

  /** The standard tokenizer with the CJK bigram filter. */
  public static final class CjkBigram extends BuiltInProvider {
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
    protected Set<Library> libraries(WordRules rules) {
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
  public static final class Kuromoji extends BuiltInProvider {
    public Kuromoji() {
      super("kuromoji", "Lucene's Japanese morphemes", Scope.LINE, "ja");
    }

    @Override
    protected Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE, Library.KUROMOJI);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return kuromoji();
    }
  }

  /** The Chinese tokenizer. */
  public static final class Smartcn extends BuiltInProvider {
    public Smartcn() {
      super("smartcn", "Lucene's words for simplified Chinese", Scope.LINE, "zh-Hans");
    }

    @Override
    protected Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE, Library.SMARTCN);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return smartcn();
    }
  }

  /** The Korean tokenizer. */
  public static final class Nori extends BuiltInProvider {
    public Nori() {
      super("nori", "Lucene's Korean morphemes", Scope.LINE, "ko");
    }

    @Override
    protected Set<Library> libraries(WordRules rules) {
      return Set.of(Library.LUCENE, Library.NORI);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return nori();
    }
  }
}
