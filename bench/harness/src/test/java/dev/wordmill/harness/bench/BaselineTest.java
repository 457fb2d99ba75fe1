package dev.wordmill.harness.bench;

import static dev.wordmill.harness.Setups.local;
import static dev.wordmill.harness.Setups.withFiles;
import static dev.wordmill.harness.Setups.withWords;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
  @TempDir Path folder;

  private List<String> arguments(Baseline peer, Setup setup) throws IOException {
    Path text = Files.writeString(folder.resolve("in.txt"), "x".repeat(1000));
    return peer.arguments(
        setup, InputFiles.list(List.of(text.toString()), setup.conf()), Path.of("out"), folder);
  }

  @Test
  void aTunedJobHasWordmillsSettingsAndASplitForEachSlot() throws IOException {
    assertThat(arguments(Baseline.TEXTBOOK_TUNED, local("mapreduce.local.map.tasks.maximum=4")))
        .contains(
            "-Dmapreduce.task.io.sort.factor=100",
            "-Dmapreduce.input.fileinputformat.split.maxsize=251")
        .endsWith("out");
  }

  @Test
  void theTutorialsJobIsLeftAtHadoopsDefaults() throws IOException {
    assertThat(arguments(Baseline.TEXTBOOK, local()))
        .noneMatch(argument -> argument.matches(".*(sort|split|poll).*"));
  }

  @Test
  void aUsersPropertyWinsOverTheTuning() throws IOException {
    assertThat(arguments(Baseline.TEXTBOOK_TUNED, local("mapreduce.job.maps=77")))
        .filteredOn(argument -> argument.startsWith("-Dmapreduce.job.maps"))
        .containsExactly("-Dmapreduce.job.maps=77");
  }

  @Test
  void duckDbGetsWordOptionsAndNoPropertiesOrPlugIns() throws IOException {
    Setup setup =
        withFiles(
            withWords(local("io.a=1"), words -> words.withLowercase(true)),
            Setup.PLUGINS,
            Path.of("a.jar"));

    assertThat(arguments(Baseline.DUCKDB, setup)).hasSize(3).startsWith("--lowercase");
  }

  @Test
  void anOptionThatAPeerLacksIsNamed() throws IOException {
    Setup lowercase = withWords(local(), words -> words.withLowercase(true));

    assertThat(Baseline.TEXTBOOK.obstacle(local())).isNull();
    assertThat(Baseline.TEXTBOOK.obstacle(lowercase)).isEqualTo("they cannot do --lowercase");
    assertThat(Baseline.DUCKDB.obstacle(withWords(lowercase, words -> words.withLang("tr"))))
        .isEqualTo("they cannot do --lang");
    assertThat(
            Baseline.DUCKDB.obstacle(withFiles(local(), "--stopwords", Path.of("a"), Path.of("b"))))
        .endsWith("one word list");
  }

  @Test
  void aPeerGetsTheCopyOfAStreamAndNotItsName() throws IOException {
    Setup setup = local();
    Path copy = Files.writeString(folder.resolve("standard input"), "elm");
    InputFiles input = InputFiles.list(List.of(copy.toString()), setup.conf());

    assertThat(Baseline.DUCKDB.arguments(setup, input, Path.of("out"), folder))
        .containsExactly(copy.toString(), "out");
  }
}
