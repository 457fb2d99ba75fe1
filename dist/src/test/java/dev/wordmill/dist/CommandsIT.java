package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the commands refuse, leave alone and report. */
class CommandsIT {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void prepare() throws IOException {
    shell = new Shell(folder);
    shell.write("a.txt", "I have a pen\nI have an apple\n");
    Files.copy(
        Shell.PROJECT.resolve("planner/src/test/resources/profile-v1.json"),
        folder.resolve("p.json"));
  }

  /** The sample is too small to calibrate on, so these plans were refused before that. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wordmill count a.txt --lang japanese|2|not a language code",
        "wordmill count s3a://lake/in|1|needs hadoop-aws",
        "wordmill count a.txt -o abfs://lake/out|1|needs hadoop-azure",
        "wordmill count a.txt --pattern x|2|takes no --pattern",
        "wordmill count a.txt --cluster typo|2|typo is none of them",
        "wordmill plan a.txt --size 1TB --usable 0.8|2|is a percentage",
        "wordmill plan --profile p.json --size 1TB --lowercase|2|--lowercase needs a SAMPLE",
        "wordmill plan --profile p.json --size 1TB --plugin a.jar|2|--plugin needs a SAMPLE",
        "wordmill plan --profile p.json --size 1TB --field a|2|--field needs a SAMPLE or --input",
        "wordmill dataset generate --lang en --skew 0 --size 1KB -o d|2|--skew needs --vocabulary",
        "wordmill dataset generate --lang en --field a --size 1KB -o d|2|--field needs --like",
        "wordmill count a.txt -D fs.file.impl=None|1|None",
        "wordmill count a.txt -D mapreduce.job.reduces=two|1|not a number",
        "wordmill count a.txt -D mapreduce.task.io.sort.mb=x|1|not a number",
        "wordmill count a.txt -D fs.file.impl=java.lang.String|1|check -D",
        "wordmill count a.txt -D 'a=${a}x' -D 'mapreduce.job.name=${b}' -D 'b=${c}' -D 'c=${b}'|1|check -D",
        "ulimit -n 100; wordmill count a.txt|1|raise ulimit -n",
        "wordmill count a.txt -o x --stats x|1|named twice",
        "touch e; wordmill count e --stats ./e|1|named twice",
        "cp -r $RELEASED/jobs r; wordmill report r &> log; echo 1 >> r/results.csv; wordmill report r|1|results.csv holds",
        "TMPDIR=missing wordmill count a.txt|1|set TMPDIR",
        "ln -s loop loop; wordmill count a.txt -o loop|1|loop of links",
        "wordmill count a.txt -o a.txt/out|1|cannot write in",
        "wordmill tokenize $'\\xc5\\xec'|2|not valid UTF-8",
        "wordmill plan a.txt --size 1TB --node-types a.txt|2|needs a --deadline",
        "wordmill plan a.txt --size 1TB --deadline 1h --node-types a.txt|1|a.txt has no header",
        "wordmill plan a.txt --input typo|1|typo does not exist",
        "wordmill plan a.txt --size 1TB -o a.txt|1|a.txt exists already",
        "gzip < a.txt > packed; wordmill plan a.txt --input a.txt --input packed|1|packed cannot be split",
        "wordmill plan --profile p.json --size 1TB --json > /dev/full|1|cannot write to standard output"
      })
  void aMistakeIsRefusedWithItsStatus(String script, int status, String message) throws Exception {
    Shell.Outcome run = shell.run(script);
    assertThat(run.err().lines().findFirst().orElseThrow())
        .startsWith("wordmill: ")
        .contains(message);
    assertThat(run.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count a.txt --stats mine|mine|{\"jobId\":1,\"text\":\"a\"}",
        "plan a.txt --size 1TB --save-profile mine|mine|{\"source\":\"web\"}",
        "plan a.txt --size 1TB -o .|plan.md|# My plan",
        "choose a.txt -o .|choose.html|<p>Mine"
      })
  void aUsersFileIsNotReplaced(String arguments, String name, String text) throws Exception {
    Path file = shell.write(name, text);
    Shell.Outcome run = shell.run("wordmill " + arguments);
    assertThat(run.err()).contains(name + " holds something else");
    assertThat(run.status()).isEqualTo(1);
    assertThat(file).hasContent(text);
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
        shell.run(
            "wordmill --version; ulimit -f 1000; wordmill dataset generate --lang en --size 3MB -o d");
    assertThat(run.err()).contains("text-000000.txt (File too large)").hasLineCount(1);
    assertThat(run.status()).isEqualTo(1);
    assertThat(folder.resolve("d")).doesNotExist();
  }

  @Test
  void aRecipeSaysHowItsSampleWasRead() throws Exception {
    shell.write(
        "a.jsonl",
        IntStream.range(0, 200)
            .mapToObj(i -> "{\"a\":\"x\",\"b\":\"word" + i + "\"}\n")
            .collect(joining()));
    JsonNode manifest =
        shell
            .run(
                "wordmill dataset generate --like a.jsonl --field b --size 1KB -o d; cat d/_manifest.json")
            .json();
    assertThat(manifest.at("/recipe/like/field").asText()).isEqualTo("b");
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
