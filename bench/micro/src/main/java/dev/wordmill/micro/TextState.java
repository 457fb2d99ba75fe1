package dev.wordmill.micro;

import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import java.util.List;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Hands out generated text a block at a time, and counts its bytes and words for JMH. */
@State(org.openjdk.jmh.annotations.Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class TextState {
  private static final int BLOCK = 1 << 16;

  /** Too much text to stay in a cache. */
  private static final int BLOCKS = 512;

  public long bytes;
  public long words;
  private int next;

  static List<byte[]> generate(Recipe recipe) {
    Generator generator = new Generator(recipe);
    return LongStream.range(0, BLOCKS).mapToObj(i -> generator.segment(i * BLOCK, BLOCK)).toList();
  }

  @Setup(Level.Iteration)
  public void reset() {
    bytes = 0;
    words = 0;
  }

  byte[] next(List<byte[]> blocks) {
    bytes += BLOCK;
    next = (next + 1) % BLOCKS;
    return blocks.get(next);
  }
}
