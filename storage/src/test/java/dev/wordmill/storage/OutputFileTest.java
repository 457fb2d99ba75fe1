package dev.wordmill.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  private OutputFile claim(String name) throws IOException {
    return OutputFile.claim(folder.resolve(name), file -> Files.readString(file).startsWith("own"));
  }

  @Test
  void aLinkIsWrittenThroughAndStaysALink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("target"));
    claim("link").write("own 1");
    claim("link").write("own 2");
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("target")).hasContent("own 2");
  }

  @Test
  void aReplacedFileKeepsItsMode() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "own 1");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw--w----"));
    claim("a").write("own");
    assertThat(file).hasContent("own");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw--w----");
  }

  @Test
  void aFileThatAppearsDuringTheWorkStopsAllOfItsSet() throws IOException {
    Path own = Files.writeString(folder.resolve("a"), "own 1");
    Map<OutputFile, byte[]> set = new LinkedHashMap<>();
    set.put(claim("a"), new byte[1]);
    set.put(claim("b"), new byte[1]);
    Path mine = Files.writeString(folder.resolve("b"), "mine");
    assertThatThrownBy(() -> OutputFile.writeAll(set)).hasMessageContaining("b holds something");
    assertThat(own).hasContent("own 1");
    assertThat(mine).hasContent("mine");
    assertThat(folder.toFile().list()).containsOnly("a", "b");
  }
}
