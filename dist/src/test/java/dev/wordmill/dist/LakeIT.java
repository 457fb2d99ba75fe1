package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LakeIT {
  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  @Test
  void wordListsRepeatAndMayBePipes() throws Exception {
    assertThat(
            shell
                .run(
                    "echo a > one; echo a b c | wordmill count - --stopwords one --stopwords <(echo b)")
                .ok())
        .isEqualTo("c\t1\n");
    assertThat(shell.run("wordmill count one --stopwords <(yes)").err()).contains("over 32 MiB");
    assertThat(shell.temporary).isEmptyDirectory();
  }

  @Test
  void theOtherCommandsReadRecordsToo() throws Exception {
    shell.fillLake();
    String input = " lake --field text --field value ";
    long words =
        shell
            .run("wordmill count" + input + "--stats s > /dev/null; cat s")
            .json()
            .get("tokens")
            .asLong();
    assertThat(
            shell.run("wordmill dataset profile" + input + "--json").json().get("tokens").asLong())
        .isEqualTo(words);
    assertThat(
            shell
                .run("wordmill choose" + input + "-t whitespace --json")
                .json()
                .get("tokenizers")
                .get(0)
                .get("tokens")
                .asLong())
        .isPositive();
    shell.write(
        "s.yaml", "{trials: 1, jobs: {tokenizers: whitespace, programs: [wordmill, duckdb]}}");
    assertThat(
            shell
                .run(
                    "wordmill bench s.yaml --input lake/zstd.parquet --field text --stopwords <(echo w1) -o run; cat run/report.md")
                .ok())
        .contains("All 2 trials succeeded");
  }
}
