package dev.wordmill.job.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.job.Jobs;
import dev.wordmill.job.input.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputSafetyTest {
  @TempDir Path folder;
  private Path input;
  private Path output;

  @BeforeEach
  void countOnce() throws Exception {
    input = Files.writeString(folder.resolve("in"), "old");
    output = folder.resolve("out: [1]");
    write(input, output, false);
  }

  private static void write(Path input, Path output, boolean overwrite) throws Exception {
    new JobRunner(new Configuration())
        .writeTo(Jobs.settings("whitespace", input), output.toString(), overwrite, counts -> {});
  }

  private void assertCounts(String lines) {
    assertThat(output.toFile().list()).contains("_SUCCESS");
    assertThat(output.resolve("part-r-00000")).hasContent(lines);
    assertThat(folder.toFile().list())
        .noneMatch(name -> name.contains("wordmill") || name.contains("replaced"));
  }

  @Test
  void anExistingFolderIsReplacedOnlyWhenAsked() throws Exception {
    Files.writeString(input, "new");
    assertThatThrownBy(() -> write(input, output, false)).hasMessageContaining("--overwrite");
    assertCounts("old\t1");
    write(input, output, true);
    assertCounts("new\t1");
  }

  @Test
  void aFailedJobLeavesTheOldOutputWhole() throws Exception {
    Files.write(input, new byte[] {'a', (byte) 0xFF});
    assertThatThrownBy(() -> write(input, output, true)).isInstanceOf(InputException.class);
    assertCounts("old\t1");
  }

  @Test
  void aFolderWithAnInputOrAnyOtherFileIsNeverReplaced() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("link"), output.resolve("part-r-00000"));
    assertThatThrownBy(() -> write(link, output, true)).hasMessageContaining("holds the input");
    Files.writeString(output.resolve("thesis.txt"), "mine");
    assertThatThrownBy(() -> write(input, output, true))
        .hasMessageContaining("not just a job's output");
    assertCounts("old\t1");
  }

  @Test
  void scratchIsPrivateAndSurvivesAnotherRun() throws IOException {
    Path path;
    try (Scratch scratch = Scratch.create()) {
      path = scratch.path();
      Scratch.create().close();
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
          .isEqualTo("rwx------");
    }
    assertThat(path).doesNotExist();
  }
}
