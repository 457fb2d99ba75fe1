package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountIT {
  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  @BeforeEach
  void prepare() throws IOException {
    shell.write("a.txt", "I have a pen\nI have an apple\n");
  }

  @Test
  void printsTheTopWordsOneSummaryLineAndStats() throws Exception {
    Shell.Outcome run = shell.run("wordmill count a.txt --top 3 --reducers 3 --stats s.json");
    assertThat(run.ok()).isEqualTo("I\t2\nhave\t2\na\t1\n");
    assertThat(run.err()).startsWith("8 words, 6 distinct").hasLineCount(1);
    assertThat(shell.run("cat s.json").json().get("mapOutputRecords").asInt()).isEqualTo(6);
    assertThat(shell.temporary).isEmptyDirectory();
  }

  @Test
  void aPlugInsFailureNamesItsLineThoughItsChunkWasCutMuchLater() throws Exception {
    shell.buildPlugin(
        source ->
            source
                .replace(
                    "sink) -> {",
                    "sink) -> { if (line[end - 1] == '!') throw new IllegalStateException();")
                .replace(
                    "public Tokenizer",
                    "public Scope scope(WordRules r) { return Scope.CHUNK; } public Tokenizer"));

    shell.write("tags", "#a #b\n".repeat(70_000) + "#a no!\n" + "#a #b\n".repeat(70_000));
    assertThat(
            shell
                .run("wordmill count tags --plugin hashtags.jar -t hashtags --split-size 300KB")
                .err())
        .contains("tags, line 70001 ('#a no!'): the plug-in Hashtags failed");
  }

  @Test
  void aPlugInOfTheDocsShowsUpInOtherCommands() throws Exception {
    shell.buildPlugin();
    assertThat(shell.run("wordmill tokenizers --plugin hashtags.jar").ok()).contains("hashtags");
    JsonNode choice =
        shell
            .run(
                "wordmill choose posts.txt -t hashtags -t icu --plugin hashtags.jar --json -o page")
            .json();
    assertThat(choice.get("tokenizers").findValuesAsText("tokens")).containsExactly("3", "4");
    assertThat(choice.get("command").asText())
        .isEqualTo("wordmill count -t auto --plugin=hashtags.jar posts.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "--combiner hadoop --top 9",
        "--encoding windows-1251 -t whitespace",
        "-t regex --pattern '[1,]'"
      })
  void aLongStreamGivesWhatItsFileGives(String options) throws Exception {
    shell.run("seq -f '%%.0f, a %s é' 300000 > long".formatted("long".repeat(15))).ok();
    Shell.Outcome file = shell.run("wordmill count long --stats f.json " + options + " | cksum");
    assertThat(shell.run("cat long | wordmill count - --stats s.json " + options + " | cksum").ok())
        .isEqualTo(file.ok());
    for (String figure : List.of("inputBytes", "tokens")) {
      assertThat(shell.run("cat s.json").json().required(figure))
          .isEqualTo(shell.run("cat f.json").json().required(figure));
    }
    assertThat(shell.temporary).isEmptyDirectory();
  }

  @Test
  void aFaultLateInAPipeIsGivenWithItsNameAndOffset() throws Exception {
    Shell.Outcome run =
        shell.run(
            "mkfifo p; { head -c 30000000 <(yes abcd); printf 'a\\xff'; } > p & wordmill count p");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("wordmill: p, byte 30000001:");
  }
}
