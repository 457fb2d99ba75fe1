package dev.wordmill.micro;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A tokenizer with its default rules, on every word of the text. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class TokenizerBenchmark {
  @Param("icu")
  public String tokenizer;

  @Param("en")
  public String language;

  private List<byte[]> blocks;
  private WordCutter cutter;

  @Setup
  public void prepare() {
    blocks = TextState.generate(Recipe.of(language, 1, 1));
    cutter = Tokenizers.load().cutter(WordRules.of(tokenizer));
  }

  @Benchmark
  public void cut(TextState text, Blackhole used) {
    byte[] block = text.next(blocks);
    cutter.words(
        block,
        0,
        block.length,
        (word, start, end) -> {
          text.words++;
          used.consume(end - start);
        });
  }
}
