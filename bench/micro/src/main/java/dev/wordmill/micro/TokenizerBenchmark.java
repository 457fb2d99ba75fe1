package dev.wordmill.micro;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A tokenizer on every word of the text. JMH passes only strings, so an empty one means unset. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class TokenizerBenchmark {
  @Param("icu")
  public String tokenizer;

  @Param("en")
  public String language;

  @Param("")
  public String file;

  @Param("")
  public String pattern;

  @Param("")
  public String lang;

  @Param("")
  public String normalization;

  @Param("")
  public String stopwords;

  @Param("")
  public String userWords;

  @Param("false")
  public boolean lowercase;

  private List<byte[]> blocks;
  private WordCutter cutter;

  @Setup
  public void prepare() throws IOException {
    WordRules rules =
        new WordRules(
            tokenizer,
            pattern.isEmpty() ? null : pattern,
            lang.isEmpty() ? null : lang,
            lowercase,
            normalization.isEmpty() ? null : Normalization.valueOf(normalization),
            stopwords.lines().toList(),
            userWords.lines().toList());
    cutter = Tokenizers.load().cutter(rules);
    blocks =
        file.isEmpty()
            ? TextState.generate(Recipe.of(language, 1, 1))
            : TextState.read(Path.of(file));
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
