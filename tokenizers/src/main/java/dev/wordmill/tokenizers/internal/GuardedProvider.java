package dev.wordmill.tokenizers.internal;

import static java.util.Objects.requireNonNull;

import dev.wordmill.text.Utf8;
import dev.wordmill.text.Utf8Check;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.WordSink;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a plug-in to check that it keeps the tokenizer contract. If it throws or emits a bad word,
 * the message names its class.
 */
record GuardedProvider(TokenizerProvider plugin, Supplier<TokenizerProvider> instances)
    implements TokenizerProvider {
  @Override
  public String name() {
    return ask(() -> plugin.name());
  }

  @Override
  public String description() {
    return ask(() -> plugin.description());
  }

  @Override
  public List<Path> files(WordRules rules) {
    return ask(() -> plugin.files(rules));
  }

  @Override
  public Scope scope(WordRules rules) {
    return ask(() -> plugin.scope(rules));
  }

  @Override
  public Set<String> languages() {
    return ask(() -> plugin.languages());
  }

  @Override
  public String sameWordsAs() {
    return ask(() -> plugin.sameWordsAs());
  }

  @Override
  public boolean segments() {
    return ask(() -> plugin.segments());
  }

  @Override
  public boolean takesPattern() {
    return ask(() -> plugin.takesPattern());
  }

  @Override
  public boolean overlaps() {
    return ask(() -> plugin.overlaps());
  }

  @Override
  public Purpose purpose() {
    return ask(() -> plugin.purpose());
  }

  @Override
  public List<String> choices() {
    return ask(() -> plugin.choices());
  }

  @Override
  public String version() {
    return ask(() -> plugin.version());
  }

  @Override
  public Normalization normalization() {
    return ask(() -> plugin.normalization());
  }

  @Override
  public @Nullable String argument() {
    return ask(() -> Optional.ofNullable(plugin.argument())).orElse(null);
  }

  /** Asks a new instance, since a plug-in's tokenizer may share state with its provider. */
  @Override
  public Tokenizer create(WordRules rules) {
    return guard(ask(() -> instances.get().create(rules)));
  }

  private <T> T ask(Supplier<T> question) {
    try {
      return requireNonNull(question.get(), "it returned null");
    } catch (TokenizerException e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw failed(e);
    }
  }

  private Tokenizer guard(Tokenizer tokenizer) {
    return new Tokenizer() {
      @Override
      public void tokenize(byte[] line, int start, int end, WordSink sink) {
        try {
          tokenizer.tokenize(line, start, end, new CheckedSink(line, start, end, sink));
        } catch (UncheckedIOException e) {
          throw e; // The sink's.
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
          throw failed(e);
        }
      }

      @Override
      public @Nullable Tokenizer pieces() {
        return ask(() -> Optional.ofNullable(tokenizer.pieces()))
            .map(pieces -> guard(pieces))
            .orElse(null);
      }

      @Override
      public boolean emitsChunks() {
        return ask(tokenizer::emitsChunks);
      }
    };
  }

  private TokenizerException failed(Throwable e) {
    return new TokenizerException(
        "the plug-in " + plugin.getClass().getName() + " failed: " + e, e);
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record CheckedSink(byte[] line, int lineStart, int lineEnd, WordSink sink)
      implements WordSink {
    @Override
    public void accept(byte[] utf8, int start, int end) {
      if (utf8 != line || start >= end || !isSpan(start, end)) {
        throw new IllegalStateException("a word is not a span of whole characters of the line");
      }
      sink.accept(line, start, end);
    }

    @Override
    public void term(byte[] utf8, int start, int end, int from, int to) {
      String fault =
          start >= end
              ? "is empty"
              : !Utf8Check.isValid(utf8, start, end)
                  ? "is not UTF-8"
                  : Utf8.lineEnd(utf8, start, end) < end ? "holds a line break" : null;
      if (fault != null) {
        throw new IllegalStateException("a term " + fault);
      }
      if ((from != NO_SPAN || to != NO_SPAN) && !isSpan(from, to)) {
        throw new IllegalStateException("a term's span is not of whole characters of the line");
      }
      sink.term(utf8, start, end, from, to);
    }

    private boolean isSpan(int from, int to) {
      return lineStart <= from
          && from <= to
          && to <= lineEnd
          && startsCharacter(from)
          && startsCharacter(to);
    }

    private boolean startsCharacter(int at) {
      return at == lineEnd || !Utf8.isTrail(line[at]);
    }
  }
}
