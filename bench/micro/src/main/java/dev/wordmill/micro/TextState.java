package dev.wordmill.micro;

import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Hands out text a block at a time, and counts its bytes and words for JMH. */
@State(org.openjdk.jmh.annotations.Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class TextState {
  private static final int BLOCK = 1 << 16;

  public long bytes;
  public long words;
  private int next;

  static List<byte[]> generate(Recipe recipe) {
    Generator generator = new Generator(recipe);
    return LongStream.range(0, Micro.TEXT_BYTES / BLOCK)
        .mapToObj(i -> generator.segment(i * BLOCK, BLOCK))
        .toList();
  }

  /** A file's blocks, each of whole lines. */
  static List<byte[]> read(Path file) throws IOException {
    byte[] text = Files.readAllBytes(file);
    List<byte[]> blocks = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= text.length; end++) {
      if (end == text.length || (end - start >= BLOCK && text[end - 1] == '\n')) {
        blocks.add(Arrays.copyOfRange(text, start, end));
        start = end;
      }
    }
    return blocks;
  }

  @Setup(Level.Iteration)
  public void reset() {
    bytes = 0;
    words = 0;
  }

  byte[] next(List<byte[]> blocks) {
    next = (next + 1) % blocks.size();
    byte[] block = blocks.get(next);
    bytes += block.length;
    return block;
  }
}
