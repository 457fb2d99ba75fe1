package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordmill.results.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trials that are timed run in real processes. Where only their answers matter, they run warm. */
@Order(2)
class BenchIT {
  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  @Test
  void aRunIsReportedComparedAndReproduced() throws Exception {
    shell.write(
        "s.yaml",
        "trials: 1\njobs:\n- {datasets: en, sizes: 99KB, tokenizers: whitespace, programs: [wordmill, textbook-split, textbook-mapred, textbook-hashmap, duckdb]}");
    assertThat(
            shell
                .run(
                    "WORDMILL_OPTS=-XX:TieredStopAtLevel=1 \"$LAUNCHER\" bench s.yaml -o one; cat one/report.md")
                .ok())
        .contains(
            "All 5 trials succeeded, and those with the same input and tokenizer agree",
            "textbook-split counts the empty word");
    assertThat(folder.resolve("one/results.json"))
        .content(UTF_8)
        .doesNotContain(folder.toString(), System.getProperty("user.home"));
    JsonNode trials = shell.run("cat one/results.json").json().get("trials");
    for (JsonNode trial : trials) {
      if (!trial.at("/variant/program").asText().equals("duckdb")) {
        assertThat(trial.get("settings").get("mapreduce.task.io.sort.factor").asText())
            .isEqualTo("100");
      }
    }
    assertThat(shell.run("wordmill reproduce one -o two").ok())
        .contains("the answers are the same");
    assertThat(shell.run("wordmill compare one two --threshold 9999").ok())
        .contains("5 of 5 rows could not be judged")
        .doesNotContain("Passed");
    assertThat(shell.run("wordmill reproduce one/results.json -o one").err())
        .contains("name a new folder");
    assertThat(shell.run("wordmill reproduce one --lowercase -o three").status()).isEqualTo(2);
    Shell.Outcome other =
        shell.run("sed -i 's/\"digest\" : \"/&0/' two/results.json; wordmill compare one two");
    assertThat(other.status()).isEqualTo(1);
    assertThat(other.out()).contains("other counts");
  }

  @Test
  void aUsersJarAndPipelineStandInOneReport() throws Exception {
    // Like the tutorial's job, it parses no generic options. It also fails unless it was tuned.
    shell.write(
        "Mine.java",
        """
        import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.io.*;
        import org.apache.hadoop.mapreduce.Job;
        public class Mine {
          public static void main(String[] args) throws Exception {
            Job job = Job.getInstance();
            job.setMapperClass(org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper.class);
            job.setReducerClass(org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(IntWritable.class);
            org.apache.hadoop.mapreduce.lib.input.FileInputFormat.addInputPath(job, new Path(args[0]));
            org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.setOutputPath(job, new Path(args[1]));
            boolean tuned = job.getConfiguration().getInt("mapreduce.task.io.sort.factor", 0) == 100;
            System.exit(tuned && job.waitForCompletion(false) ? 0 : 1);
          }
        }
        """);
    shell.write("s.yaml", "{trials: 1, jobs: {datasets: en, sizes: 9KB, tokenizers: whitespace}}");
    shell.run("javac -proc:none -cp \"$LIB/*\" Mine.java; jar cf 'my: wc.jar' Mine.class").ok();
    shell
        .run(
            "wordmill bench s.yaml -o run --jar 'mine=my: wc.jar:Mine' --program 'uniq=cat {input}/* | tr -s \" \" \"\\n\" | sort | uniq -c > {output}'")
        .ok();
    Results run = Results.read(folder.resolve("run"));
    assertThat(run.rows())
        .extracting(row -> row.variant().program() + run.tokenizersMatching(row))
        .containsExactly("wordmill[whitespace]", "mine[whitespace]", "uniq[]");
    assertThat(shell.run("cat run/report.md run/results.json").ok())
        .contains("unchecked")
        .doesNotContain("wc.jar", "sort | uniq");
    assertThat(shell.run("wordmill compare run run").status()).isZero();
    assertThat(shell.run("wordmill compare run run --strict").status()).isEqualTo(1);
  }

  @Test
  void listingAndDryRunsNeedNoFolder() throws Exception {
    assertThat(shell.run("wordmill bench --list").ok())
        .contains("quick", "combiner", "standard", "peers", "micro", "plan");
    assertThat(shell.run("wordmill bench peers --dry-run").ok())
        .contains("en 60 MB: duckdb", "Temporary disk", "Time:");
    assertThat(shell.run("wordmill bench peers").err()).contains("give -o DIR");
  }

  @Test
  void aPatternReachesItsTokenizerHoweverThatIsSpelled() throws Exception {
    shell.write("s.yaml", "{trials: 1, jobs: [{}]}");
    shell.write("in", "a,b,c");
    String bench = "wordmill bench s.yaml --input in --pattern , -o run -t ";
    assertThat(shell.run(bench + "icu").status()).isEqualTo(2);
    JsonNode run = shell.run(bench + "Regex >&2; cat run/results.json").json();
    assertThat(run.at("/trials/0/values/distinctWords").asInt()).isEqualTo(3);
    assertThat(run.at("/trials/0/variant/tokenizer").asText()).isEqualTo("regex");
  }

  @Test
  void aTokenizersFileIsInResultsByItsDigestAndReadOnlyIfGiven() throws Exception {
    shell.buildLemmas();
    shell.write("s.yaml", "{trials: 1, jobs: [{datasets: en, sizes: 9KB}]}");
    String plugin = " --plugin lemmas.jar ";
    String tokenizer = "-t lemmas:$PWD/lemmas.tsv";
    assertThat(shell.run("wordmill bench s.yaml -o run" + plugin + tokenizer + "; cat run/*").ok())
        .contains("lemmas:lemmas.tsv")
        .doesNotContain(folder.toString());
    assertThat(shell.run("wordmill reproduce run -o two" + plugin).status()).isEqualTo(1);
    shell.run("wordmill reproduce run -o two" + plugin + tokenizer).ok();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "in.jsonl|--field t --lowercase --stopwords stop",
        "in.csv|--field t",
        "in.csv|--stopwords stop"
      })
  void duckDbGivesTheSameCountsWithTheOptionsThatItHas(String input, String options)
      throws Exception {
    shell.write(
        "s.yaml", "{trials: 1, jobs: [{tokenizers: whitespace, programs: [wordmill, duckdb]}]}");
    shell.write("in.jsonl", "{\"t\": \"The a\\tb\\nA the\"}\n{\"u\": 1}\n");
    shell.write("in.csv", "id,t\n1,\"The a\tb\nA the\"\n");
    shell.write("stop", "The\n");
    assertThat(shell.run("wordmill bench s.yaml -o run --input " + input + " " + options).ok())
        .contains("All 2 trials succeeded, and those with the same input and tokenizer agree");
  }

  @Test
  void twoBuildsTakeTurnsAndAreCompared() throws Exception {
    shell.write(
        "s.yaml",
        "{trials: 2, jobs: [{datasets: en, sizes: 9KB, tokenizers: string-tokenizer, slots: 1, reducers: 2, properties: {mapreduce.task.io.sort.factor: 20}, programs: [wordmill, duckdb]}]}");
    shell
        .run(
            "mkdir -p other/bin; ln -s $LIB other; printf '#!/bin/sh\\necho \"$@\" >> %s/ran; exec %s \"$@\"' \"$PWD\" \"$(command -v wordmill)\" > other/bin/wordmill; chmod +x other/bin/*")
        .ok();
    Shell.Outcome run = shell.run("wordmill bench s.yaml --against other -o run");
    assertThat(run.out()).contains("candidate / baseline", "1 of 1 rows could not be judged");
    assertThat(run.err()).contains("leaving out duckdb", "[4/4");
    // A warm-up and two trials.
    assertThat(Files.readAllLines(folder.resolve("ran")))
        .filteredOn(line -> line.contains("--stats"))
        .hasSize(3);
    assertThat(
            shell.run("wordmill compare run/against run --threshold 9999 --format markdown").ok())
        .contains("| verdict |");
    assertThat(shell.run("wordmill report run").ok().split("\n\n")[0].lines())
        .hasSizeGreaterThan(2)
        .allMatch(line -> line.length() <= 100);
  }

  @Test
  void aFailedTrialIsRecordedAndFailsTheRun() throws Exception {
    shell.write("s.yaml", "jobs: [{programs: [wordmill, textbook-tuned]}]");
    // Wordmill fails on the byte, and the textbook job on the -D.
    Files.write(folder.resolve("Acme Merger.txt"), new byte[] {(byte) 0xff});
    Shell.Outcome run =
        shell.run(
            "wordmill bench s.yaml --input Acme* -Dmapreduce.task.io.sort.mb=9999 --trials 1 -o run");
    assertThat(run.status()).isEqualTo(1);
    assertThat(shell.run("cat run/results.json").json().get("trials").findValuesAsText("message"))
        .containsExactly("exit status 1", "exit status 1");
    assertThat(run.err()).contains("Acme Merger.txt");
  }

  @ParameterizedTest
  @CsvSource({
    "plan --trials 2, --trials",
    "plan --field text, --field",
    "micro --lang mixed --cluster mini, --cluster",
    "micro --lang mixed -t whitespace, report.md holds something else"
  })
  void whatCannotBeHonouredIsRefusedBeforeTheWork(String arguments, String message)
      throws Exception {
    shell.write("report.md", "mine");
    assertThat(shell.run("wordmill bench " + arguments + " -o .").err()).contains(message);
    assertThat(folder.resolve("report.md")).hasContent("mine");
  }

  @Test
  void jmhRunsFromThePackagedProduct() throws Exception {
    shell.write("my.txt", "one two three\n".repeat(9999));
    shell.write("stop.txt", "two");
    JsonNode run =
        shell
            .run(
                "\"$LAUNCHER\" bench micro -t whitespace --input my.txt --stopwords stop.txt --trials 1 -o run >&2; cat run/results.json")
            .json();
    assertThat(run.get("micro").findValuesAsText("language"))
        .containsExactly("input", "uniform", "uniform");
    assertThat(run.at("/micro/0/mbPerSecond")).hasSize(1);
    assertThat(run.at("/micro/1/bytesPerWord").asDouble()).isBetween(0.0, 1.0);
    assertThat(run.at("/environment/facts/jvm flags").asText())
        .isEqualTo("-XX:+UseParallelGC -Xmx2g");
    assertThat(shell.run("wordmill reproduce run --input my.txt -o again").err())
        .contains("other plug-ins or word lists");
  }

  @ParameterizedTest
  @ValueSource(strings = {"- < in", "/dev/stdin < in"})
  void everyProgramCountsAStream(String input) throws Exception {
    shell.write(
        "s.yaml", "{trials: 1, jobs: [{tokenizers: whitespace, programs: [wordmill, duckdb]}]}");
    shell.write("in", "elm oak elm");
    JsonNode run =
        shell
            .run("wordmill bench s.yaml -o run --input " + input + " >&2; cat run/results.json")
            .json();
    assertThat(run.get("trials").findValues("distinctWords"))
        .extracting(JsonNode::asInt)
        .containsExactly(2, 2);
  }
}
