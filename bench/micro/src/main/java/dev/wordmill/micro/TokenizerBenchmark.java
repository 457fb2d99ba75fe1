package dev.wordmill.micro;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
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
  /** The job's settings, as JSON. */
  @Param("{\"words\": {\"tokenizer\": \"icu\"}}")
  public String settings;

  @Param("en")
  public String language;

  @Param("")
  public String file;

  private List<byte[]> blocks;
  private WordCutter cutter;

  @Setup
  public void prepare() throws IOException {
    cutter = Tokenizers.load().cutter(JobOptions.decode(settings).words());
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
