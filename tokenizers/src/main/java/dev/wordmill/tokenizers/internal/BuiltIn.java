package dev.wordmill.tokenizers.internal;

import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.internal.bpe.BpeTokenizer;
import dev.wordmill.tokenizers.internal.icu.IcuTokenizer;
import dev.wordmill.tokenizers.internal.lucene.AnalyzerTokenizer;
import dev.wordmill.tokenizers.internal.lucene.LuceneTokenizer;
import dev.wordmill.tokenizers.internal.pointwise.PointwiseProvider;
import dev.wordmill.tokenizers.internal.split.JdkStringTokenizer;
import dev.wordmill.tokenizers.internal.split.RegexTokenizer;
import dev.wordmill.tokenizers.internal.split.WhitespaceProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The tokenizers that come with Wordmill, in the order in which they are listed. */
public final class BuiltIn {
  public static final List<TokenizerProvider> ALL =
      List.of(
          new PointwiseProvider.Auto(),
          new PointwiseProvider(),
          new IcuTokenizer.Provider(),
          new WhitespaceProvider(),
          new JdkStringTokenizer.Provider(),
          new RegexTokenizer.Provider(),
          LuceneTokenizer.Provider.STANDARD,
          LuceneTokenizer.Provider.CJK_BIGRAM,
          LuceneTokenizer.Provider.KUROMOJI,
          LuceneTokenizer.Provider.SMARTCN,
          LuceneTokenizer.Provider.NORI,
          new AnalyzerTokenizer.Provider(),
          new BpeTokenizer.Provider());

  private BuiltIn() {}

  /** These, and then the plug-ins that {@link ServiceLoader} finds. */
  public static List<TokenizerProvider> withPlugins(ClassLoader loader) {
    List<TokenizerProvider> known = new ArrayList<>(ALL);
    try {
      for (ServiceLoader.Provider<TokenizerProvider> service :
          ServiceLoader.load(TokenizerProvider.class, loader).stream().toList()) {
        TokenizerProvider plugin = service.get();
        String name = String.valueOf(plugin.name());
        if (!name.matches("[\\w.+-]+")
            || known.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
          throw new TokenizerException(
              "the plug-in %s needs a name of its own, in letters, digits and hyphens, not '%s'"
                  .formatted(plugin.getClass().getName(), name));
        }
        known.add(new GuardedProvider(plugin, service));
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new TokenizerException("a plug-in cannot be loaded: " + e.getMessage(), e);
    }
    return known;
  }
}
