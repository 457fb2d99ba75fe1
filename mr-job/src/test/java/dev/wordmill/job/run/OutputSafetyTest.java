package dev.wordmill.job.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wordmill.input.InputException;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.Jobs;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "part-r-00000.notes.txt",
        "part-r-00000.sorted",
        "part-r-00000.gz",
        "part-r-00007",
        "part-00000",
        ".part-r-00000.swp",
        "_SUCCESS.bak"
      })
  void aFileThatOnlyLooksLikeAJobsIsNeverReplaced(String name) throws Exception {
    Path mine = Files.writeString(output.resolve(name), "mine");
    assertThatThrownBy(() -> write(input, output, true)).hasMessageContaining("not just a job's");
    assertThat(mine).hasContent("mine");
    assertCounts("old\t1");
  }

  @Test
  void aTextbookJobsOutputIsReplacedAndItsFilesStayPrivate() throws Exception {
    for (String name : List.of("part-r-00001", ".part-r-00001.crc", "._SUCCESS.crc")) {
      Files.createFile(output.resolve(name));
    }
    for (String name : List.of("part-r-00000", "part-r-00001")) {
      Files.setPosixFilePermissions(
          output.resolve(name), PosixFilePermissions.fromString("rw-------"));
    }
    write(input, output, true);
    assertThat(output.toFile().list()).containsOnly("_SUCCESS", "part-r-00000");
    assertThat(Files.getPosixFilePermissions(output.resolve("part-r-00000")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void countsThatCannotBePublishedAreKeptAndFound() throws Exception {
    Configuration conf = new Configuration();
    conf.setClass("fs.file.impl", Intruding.class, FileSystem.class);
    Files.writeString(input, "new");
    String message =
        assertThrows(
                IOException.class,
                () ->
                    new JobRunner(conf)
                        .writeTo(
                            Jobs.settings("whitespace", input), folder + "/taken", false, c -> {}))
            .getMessage();
    assertThat(message).contains("exists already");
    assertThat(Path.of(message.split("counts are in ")[1], "part-r-00000")).hasContent("new\t1");
  }

  /** Takes the output's name just as the job ends. */
  public static class Intruding extends LocalFileSystem {
    @Override
    public FSDataOutputStream create(org.apache.hadoop.fs.Path file, boolean overwrite)
        throws IOException {
      if (file.getName().equals("_SUCCESS")) {
        mkdirs(file.getParent().getParent().getParent().suffix("/taken"));
      }
      return super.create(file, overwrite);
    }
  }

  @Test
  void noTaskOutlivesAJobThatFailsEarly() throws Exception {
    Path bad = Files.write(folder.resolve("a"), new byte[] {(byte) 0xFF});
    Path big = Files.writeString(folder.resolve("b"), "one two three\n".repeat(2_000_000));
    JobSettings job =
        Jobs.settings("icu", bad, big).withCombiner(CombinerMode.NONE).withSplitSize(4_000_000);
    assertThatThrownBy(() -> Jobs.count(job)).isInstanceOf(InputException.class);
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().matches("LocalJobRunner.*|SpillThread"));
  }

  @Test
  void theNextRunRemovesAnOldScratchFolderThatHasNoLock() throws IOException {
    Path left = Files.createTempDirectory("wordmill-scratch-");
    Scratch.create().close();
    assertThat(left).exists();
    Files.setLastModifiedTime(left, FileTime.from(Instant.now().minusSeconds(600)));
    Scratch.create().close();
    assertThat(left).doesNotExist();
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
