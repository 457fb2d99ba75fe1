package dev.wordmill.micro;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.job.table.CountTable;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WhitespaceTokenizer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The in-mapper table, fed by the white-space tokenizer with words that are drawn uniformly. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class TableBenchmark {
  @Param({"1000", "1000000"})
  public long vocabulary;

  private final Tokenizer whitespace = new WhitespaceTokenizer();
  private final CountTable table =
      new CountTable(1L << 30, full -> full.drain((word, start, end, count) -> {}));
  private List<byte[]> blocks;

  @Setup
  public void prepare() {
    blocks = TextState.generate(new Recipe(null, null, vocabulary, 0, 1, 1, 1));
  }

  @Benchmark
  public void sum(TextState text) {
    byte[] block = text.next(blocks);
    whitespace.tokenize(
        block,
        0,
        block.length,
        (word, start, end) -> {
          text.words++;
          table.accept(word, start, end);
        });
  }
}
