package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LakeIT {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void open() throws IOException {
    shell = new Shell(folder);
  }

  @Test
  void plainTextLoadsNoFormatsLibrary() throws Exception {
    assertThat(
            shell
                .run(
                    "echo a > a; WORDMILL_OPTS=-Xlog:class+load:file=log wordmill count a; cat log")
                .ok())
        .contains("dev.wordmill.input.internal.format.PlainText")
        .doesNotContain(
            "org.apache.parquet",
            "org.apache.orc",
            "org.apache.avro.file",
            "jwarc",
            "io.airlift",
            "io.delta");
  }

  @Test
  void groupsArePrintedInEachFormAndStayText() throws Exception {
    shell.write("a.csv", "g,t\n=1+1,b a b\n\"x\ty\",c\n");
    String count = "wordmill count a.csv --field t --by g ";
    assertThat(shell.run(count + "--top 1 --format csv").ok())
        .isEqualTo("group,word,count\n'=1+1,b,2\nx␉y,c,1\n");
    assertThat(shell.run(count + "--format json").json().get(0))
        .hasToString("{\"group\":\"=1+1\",\"word\":\"a\",\"count\":1}");
  }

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

  @Test
  void aSpaceAfterTheSeparatorMakesNoOtherGroup() throws Exception {
    shell.write("a.csv", "t,g\na,en\na, en \n");
    assertThat(shell.run("wordmill count a.csv --field t --by g").ok()).isEqualTo("en\ta\t2\n");
  }
}
