package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchIT {
  @TempDir Path folder;

  @Test
  void aRunIsReportedComparedAndReproduced() throws Exception {
    Shell shell = new Shell(folder);
    shell.write(
        "s.yaml",
        "trials: 1\njobs:\n- {datasets: en, sizes: 99KB, tokenizers: whitespace, programs: [wordmill, textbook-split, textbook-mapred, duckdb]}");
    assertThat(shell.run("wordmill bench s.yaml -o one").ok())
        .contains(
            "All 4 trials succeeded, and their answers agree",
            "textbook-split counts the empty word");
    assertThat(folder.resolve("one/results.json"))
        .content(UTF_8)
        .doesNotContain(folder.toString(), System.getProperty("user.home"));
    assertThat(shell.run("wordmill reproduce one -o two").ok())
        .contains("the answers are the same");
    assertThat(shell.run("wordmill compare one two --json").json().get("passed").asBoolean())
        .isTrue();
    Shell.Outcome other =
        shell.run("sed -i 's/\"digest\" : \"/&0/' two/results.json; wordmill compare one two");
    assertThat(other.status()).isEqualTo(1);
    assertThat(other.out()).contains("other counts");
  }

  @Test
  void aFailedTrialIsRecordedAndFailsTheRun() throws Exception {
    Shell shell = new Shell(folder);
    assertThat(
            shell
                .run(
                    "printf '\\xff' > bad; echo 'jobs: [{}]' > s.yaml; wordmill bench s.yaml --input bad --trials 1 -o run")
                .status())
        .isEqualTo(1);
    assertThat(shell.run("cat run/results.json").json().at("/trials/0/status").asText())
        .isEqualTo("failed");
  }

  @Test
  void jmhRunsFromThePackagedProduct() throws Exception {
    JsonNode run =
        new Shell(folder)
            .run(
                "wordmill bench micro -t whitespace --lang en --trials 1 -o run >&2; cat run/results.json")
            .json();
    assertThat(run.get("micro")).hasSize(3);
    assertThat(run.at("/micro/0/bytesPerWord").asDouble()).isBetween(0.0, 1.0);
  }
}
