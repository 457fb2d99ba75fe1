package dev.wordmill.harness.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.harness.Setups;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Environment;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import dev.wordmill.results.report.ReportFiles;
import dev.wordmill.results.stats.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunFolderTest {
  private static final Map<String, String> SUITE = Map.of("name", "s");

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  private static Results start(String build, String... properties) throws IOException {
    Environment environment =
        new Environment(Map.of("build", build), Machine.settings(Setups.local(properties)));
    return new Results(
        Results.FORMAT_VERSION,
        Documents.toTree(SUITE),
        Documents.toTree(Map.of()),
        Map.of(),
        Map.of(),
        environment,
        List.of(),
        2,
        0,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        "");
  }

  private Results resume(Results start) throws IOException {
    return new RunFolder(folder, SUITE).resume(start, notes::add);
  }

  @Test
  void aUsersOwnReportIsNotReplaced() throws IOException {
    Files.writeString(folder.resolve("report.md"), "mine");
    assertThatThrownBy(() -> resume(start("a")))
        .hasMessageContaining("report.md holds something else");
  }

  @Test
  void anotherBuildOrSettingIsNotResumed() throws IOException {
    new RunFolder(folder, SUITE).save(start("a", "io.file.buffer.size=1", "my.name=alice"));
    assertThat(folder.resolve(Results.FILE_NAME)).content().doesNotContain("alice");
    assertThatThrownBy(() -> resume(start("b", "io.file.buffer.size=2", "my.name=bob")))
        .hasMessageContainingAll("build: a → b", "io.file.buffer.size: 1 → 2", "other -D");
  }

  @Test
  void goodTrialsAreKeptAndFailedOnesCounted() throws IOException {
    Variant variant =
        new Variant(Variant.WORDMILL, "en", 1, "icu", "none", "hadoop", false, 0, 1, Map.of());
    Trial good =
        new Trial(
            variant, 1, Trial.Status.OK, "", Map.of("wallSeconds", 1.0), Map.of(), Map.of(), "");
    Trial failed = Trial.failed(variant, 2, Trial.Status.FAILED, "");
    new RunFolder(folder, SUITE).save(start("a").with(List.of(good, failed)));
    Results resumed = resume(start("a"));
    assertThat(resumed.trials()).containsExactly(good);
    assertThat(Warnings.of(resumed).get(0)).contains("failed and were run again: 1");
    assertThat(notes).singleElement().asString().startsWith("keeping 1 of 2 trials");
  }

  @Test
  void anotherSuitesRunIsNotReplaced() throws IOException {
    new RunFolder(folder, SUITE).save(start("a"));

    assertThatThrownBy(() -> new RunFolder(folder, Map.of("name", "other")))
        .hasMessageContaining("a run of another suite");
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.md", "report.html", "results.csv"})
  void aReportIsWrittenAgainUnlessItWasEdited(String name) throws IOException {
    ReportFiles.claim(folder).write(start("a"));
    ReportFiles.claim(folder).write(start("b"));
    Files.writeString(folder.resolve(name), "mine\n", StandardOpenOption.APPEND);

    assertThatThrownBy(() -> ReportFiles.claim(folder))
        .hasMessageContaining(name + " holds something else");
  }
}
