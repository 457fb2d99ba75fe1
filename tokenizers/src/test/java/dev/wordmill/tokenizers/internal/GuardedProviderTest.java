package dev.wordmill.tokenizers.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.WordSink;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuardedProviderTest {
  private static final class Broken implements TokenizerProvider, Tokenizer {
    @Override
    public String name() {
      return "broken";
    }

    @Override
    public String description() {
      return "Fails when it is asked what it can do";
    }

    @Override
    public String argument() {
      throw new IllegalStateException("argument");
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return this;
    }

    @Override
    public void tokenize(byte[] line, int start, int end, WordSink sink) {}

    @Override
    public Tokenizer pieces() {
      throw new NoClassDefFoundError("pieces");
    }

    @Override
    public boolean emitsChunks() {
      throw new IllegalStateException("emitsChunks");
    }
  }

  @Test
  void eachTokenizerComesFromAProviderOfItsOwn() {
    List<Broken> made = new ArrayList<>();
    TokenizerProvider guarded =
        new GuardedProvider(
            new Broken(),
            () -> {
              made.add(new Broken());
              return made.get(made.size() - 1);
            });
    guarded.create(WordRules.of("broken"));
    guarded.create(WordRules.of("broken"));
    assertThat(made).hasSize(2);
  }

  @Test
  void aPlugInThatFailsIsNamedWhateverItWasAsked() {
    TokenizerProvider guarded = new GuardedProvider(new Broken(), Broken::new);
    Tokenizer tokenizer = guarded.create(WordRules.of("broken"));
    assertThatThrownBy(guarded::argument).hasMessageContainingAll("Broken failed", "argument");
    assertThatThrownBy(tokenizer::pieces).hasMessageContainingAll("Broken failed", "pieces");
    assertThatThrownBy(tokenizer::emitsChunks).hasMessageContaining("Broken failed");
  }
}
