package dev.wordmill.tokenizers.internal;

import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.internal.bpe.BpeTokenizer;
import dev.wordmill.tokenizers.internal.icu.IcuTokenizer;
import dev.wordmill.tokenizers.internal.lucene.AnalyzerTokenizer;
import dev.wordmill.tokenizers.internal.lucene.LuceneTokenizer;
import dev.wordmill.tokenizers.internal.pointwise.PointwiseTokenizer;
import dev.wordmill.tokenizers.internal.split.JdkStringTokenizer;
import dev.wordmill.tokenizers.internal.split.RegexTokenizer;
import dev.wordmill.tokenizers.internal.split.WhitespaceProvider;
import java.util.List;

/** The tokenizers that come with Wordmill, in the order in which they are listed. */
public final class BuiltIn {
  public static final List<TokenizerProvider> ALL =
      List.of(
          new PointwiseTokenizer.Auto(),
          new PointwiseTokenizer.Provider(),
          new IcuTokenizer.Provider(),
          new WhitespaceProvider(),
          new JdkStringTokenizer.Provider(),
          new RegexTokenizer.Provider(),
          new LuceneTokenizer.Standard(),
          new LuceneTokenizer.CjkBigram(),
          new LuceneTokenizer.Kuromoji(),
          new LuceneTokenizer.Smartcn(),
          new LuceneTokenizer.Nori(),
          new AnalyzerTokenizer.Provider(),
          new BpeTokenizer.Provider());

  private BuiltIn() {}
}
