package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the commands refuse, leave alone and report. */
class CommandsIT {
  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  @BeforeEach
  void prepare() throws IOException {
    shell.write("a.txt", "I have a pen\nI have an apple\n");
    Files.copy(
        Shell.PROJECT.resolve("planner/src/test/resources/profile-v1.json"),
        folder.resolve("p.json"));
  }

  /** These need a shell or the install. The command line's own MistakesTest has the others. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cp -r $RELEASED/jobs r; wordmill report r &> log; echo 1 >> r/results.csv; wordmill report r|1|results.csv holds",
        "touch e; wordmill count e --stats ./e|1|named twice",
        "ln -s loop loop; wordmill count a.txt -o loop|1|loop of links",
        "wordmill count a.txt > /dev/full|1|No space left",
        "wordmill plan a.txt --size 1TB|1|too little to fit",
        "gzip < a.txt > packed; wordmill plan a.txt --input a.txt --input packed|1|packed cannot be split",
        "wordmill plan --profile p.json --size 1TB --json > /dev/full|1|cannot write to standard output"
      })
  void aMistakeIsRefusedWithItsStatus(String script, int status, String message) throws Exception {
    Shell.Outcome run = shell.run(script);
    assertThat(run.err().lines().findFirst().orElseThrow())
        .startsWith("wordmill: ")
        .contains(message);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void wordmillsOwnFilesAreReplaced() throws Exception {
    String plan = "wordmill plan --profile p.json --size 1TB --save-profile p.json -o . --nodes ";
    shell.run(plan + "2; " + plan + "3").ok();
    assertThat(folder.resolve("plan.md")).content(UTF_8).contains("3 nodes take");
    JsonNode stats =
        shell
            .run("for t in a 'a b'; do echo $t | wordmill count - --stats s >&2; done; cat s")
            .json();
    assertThat(stats.get("tokens").asInt()).isEqualTo(2);
  }

  @Test
  void aPlansSettingsAreOptionsOfCountAndAPipeTakesTheStats() throws Exception {
    JsonNode plan =
        shell
            .run(
                "wordmill plan --profile p.json --input a.txt --combiner none --split-size 10 --json")
            .json();
    assertThat(plan.get("combiner").asText()).isEqualTo("none");
    String count = "wordmill count a.txt --stats pipe " + plan.get("settings").asText();
    JsonNode stats = shell.run("mkfifo pipe; timeout 60 cat pipe & " + count + " >&2; wait").json();
    assertThat(stats.get("mapOutputRecords").asInt()).isEqualTo(8);
    assertThat(stats.get("mapTasks").asInt()).isEqualTo(plan.get("mapTasks").asInt()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "count bad*, bad\\x1b",
    "dataset profile bad*, bad\\x1b",
    "dataset generate --size 1KB -o d --like bad*, bad\\x1b",
    "plan --size 1TB bad*, bad\\x1b",
    "choose -t whitespace bad*, bad\\x1b",
    "tokenize < bad*, standard input"
  })
  void lenientReadingIsReportedWithPrintableNames(String arguments, String name) throws Exception {
    assertThat(
            shell.run("printf 'a b\\xff' > bad$'\\e'; wordmill " + arguments + " --lenient").err())
        .contains("invalid byte sequences replaced: 1; first at ", name + ", byte 3");
  }

  @Test
  void aDatasetThatCannotBeWrittenLeavesOneLineAndNoFiles() throws Exception {
    Shell.Outcome run =
        shell.run("ulimit -f 1000; wordmill dataset generate --lang en --size 3MB -o d");
    assertThat(run.err()).contains("text-000000.txt (File too large)").hasLineCount(1);
    assertThat(run.status()).isEqualTo(1);
    assertThat(folder.resolve("d")).doesNotExist();
  }

  @Test
  void chooseReadsGoldAsUtf8AndRepeatsTheClusterAsGiven() throws Exception {
    Files.writeString(folder.resolve("ru.txt"), "мой дом\n", Charset.forName("windows-1251"));
    shell.write("gold", "Иван дома\n");
    JsonNode choice =
        shell
            .run(
                "mkdir conf; echo '<configuration/>' > conf/core-site.xml; wordmill choose ru.txt --encoding windows-1251 --gold gold -t icu --cluster conf --json")
            .json();
    assertThat(choice.at("/tokenizers/0/f1").asDouble()).isEqualTo(1);
    assertThat(choice.get("command").asText())
        .isEqualTo("wordmill count -t auto --encoding=windows-1251 --cluster=conf ru.txt");
  }
}
