package dev.wordmill.tokenizers.internal.lucene;

import static java.util.Objects.requireNonNull;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.CharTokenizer;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.ByteNames;
import dev.wordmill.tokenizers.internal.TermProvider;
import dev.wordmill.tokenizers.registry.Library;
import java.io.CharArrayReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;

/** The terms that a Lucene analyzer would put in an index. */
public final class AnalyzerTokenizer extends CharTokenizer {
  private final String name;
  private final Analyzer analyzer;

  private AnalyzerTokenizer(String name, Analyzer analyzer) {
    this.name = name;
    this.analyzer = analyzer;
  }

  static Tokenizer of(WordRules rules) {
    Optional<LanguageAnalyzer> language = LanguageAnalyzer.named(rules.argument());
    return new AnalyzerTokenizer(
        rules.tokenizer(),
        language.isPresent() ? language.get().create() : Provider.chain(rules).analyzer());
  }

  @Override
  protected void cut(char[] line, int length) {
    try (TokenStream tokens = analyzer.tokenStream("", new CharArrayReader(line, 0, length))) {
      TermToBytesRefAttribute terms = tokens.getAttribute(TermToBytesRefAttribute.class);
      OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        BytesRef term = onOneLine(terms.getBytesRef());
        if (term.length > 0) {
          // Some filters that change a token's length leave its offsets past the text.
          emitTerm(
              term.bytes,
              term.offset,
              term.offset + term.length,
              Math.min(length, offsets.startOffset()),
              Math.min(length, offsets.endOffset()));
        }
      }
      tokens.end();
    } catch (IOException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | StackOverflowError e) {
      throw new TokenizerException(name + " failed: " + e, e);
    }
  }

  private static BytesRef onOneLine(BytesRef term) {
    int end = term.offset + term.length;
    return Utf8.lineEnd(term.bytes, term.offset, end) == end
        ? term
        : new BytesRef(
            term.utf8ToString()
                .replace("\r", ByteNames.of('\r'))
                .replace("\n", ByteNames.of('\n')));
  }

  /** The entry of {@code lucene} in the registry. */
  public static final class Provider extends TermProvider {
    public Provider() {
      super(
          "lucene",
          "A Lucene analyzer's terms: lucene:english, or lucene:CHAIN.yaml",
          Purpose.SEARCH);
    }

    @Override
    public String argument() {
      return "LANGUAGE";
    }

    @Override
    public List<String> choices() {
      return Stream.of(LanguageAnalyzer.values()).map(String::valueOf).toList();
    }

    private static boolean namesChain(WordRules rules) {
      return rules.tokenizer().matches("(?is).*\\.(ya?ml|json)");
    }

    private static Chain chain(WordRules rules) {
      return Chain.read(Path.of(requireNonNull(rules.argument())));
    }

    @Override
    public List<Path> files(WordRules rules) {
      return namesChain(rules) ? chain(rules).files() : List.of();
    }

    @Override
    public Scope scope(WordRules rules) {
      return namesChain(rules)
          ? chain(rules).scope()
          : LanguageAnalyzer.named(rules.argument())
              .map(LanguageAnalyzer::scope)
              .orElse(Scope.RECORD);
    }

    @Override
    public Set<Library> libraries(WordRules rules) {
      return LanguageAnalyzer.named(rules.argument())
          .map(LanguageAnalyzer::libraries)
          .orElseGet(() -> chain(rules).libraries());
    }

    @Override
    public Tokenizer create(WordRules rules) {

      return of(rules);
    }
  }
}
