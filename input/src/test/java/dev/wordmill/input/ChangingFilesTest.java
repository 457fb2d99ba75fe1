package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChangingFilesTest {
  private static final Configuration CONF = new Configuration(false);

  @TempDir Path folder;

  private static long bytesOf(BlockReader reader) throws IOException {
    long bytes = 0;
    for (Block block = reader.next(); block != null; block = reader.next()) {
      bytes += block.end();
    }
    return bytes;
  }

  private static BlockReader reader(Path file) throws IOException {
    InputFiles listed = InputFiles.list(List.of(file.toString()), CONF);
    return BlockReader.of(listed, InputOptions.DEFAULT.withLenient(true), Scope.CHUNK, CONF);
  }

  /** The sizes are those of a file that is held, one that is read, and one that is mapped. */
  @ParameterizedTest
  @CsvSource({
    "100, 0, false",
    "100, 50, false",
    "1000000, 0, false",
    "1000000, 900000, true",
    "20000000, 0, false",
    "20000000, 0, true",
    "20000000, 19999990, true"
  })
  void aFileThatShrinksIsNamedEvenWhenLenient(int size, int left, boolean begun)
      throws IOException {
    Path file = Files.writeString(folder.resolve("log"), "word\n".repeat(size / 5));
    try (BlockReader reader = reader(file);
        FileChannel writer = FileChannel.open(file, StandardOpenOption.WRITE)) {
      if (begun) {
        reader.next();
      }
      writer.truncate(left);
      assertThatThrownBy(() -> bytesOf(reader))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll(file.toString(), "cut short");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 1_000_000, 20_000_000})
  void aFileThatGrowsIsReadAsItWasListed(int size) throws IOException {
    Path file = Files.writeString(folder.resolve("log"), "word\n".repeat(size / 5));
    try (BlockReader reader = reader(file)) {
      Files.writeString(file, "more\n", StandardOpenOption.APPEND);
      assertThat(bytesOf(reader)).isEqualTo(size);
    }
  }
}
