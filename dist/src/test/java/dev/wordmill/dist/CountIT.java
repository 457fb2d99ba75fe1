package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountIT {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void prepare() throws IOException {
    shell = new Shell(folder);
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
  void theLocaleChangesNothing() throws Exception {
    assertThat(
            shell
                .run(
                    "echo TITLE 日本 > 語.txt; LC_ALL=C WORDMILL_OPTS=-Duser.language=tr wordmill count 語.txt --lowercase")
                .ok())
        .isEqualTo("title\t1\n日本\t1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "山川", "〱", "ーー 山川"})
  void icusCutsDoNotDependOnWhatTheJvmSawBefore(String before) throws Exception {
    assertThat(shell.run("wordmill tokenize '" + before + " ーカーテンレール'").ok())
        .endsWith("ーカーテン\nレール\n");
  }

  @Test
  void oddWordsStayOneInertField() throws Exception {
    shell.write("odd", "=1+1|a\"b,c|x\ty|\u0001");
    String count = "gzip < odd | wordmill count - -t regex --pattern '[|]' --format ";
    assertThat(shell.run(count + "csv").ok())
        .isEqualTo("word,count\n\"\u0001\",1\n'=1+1,1\n\"a\"\"b,c\",1\n\"x\ty\",1\n");
    assertThat(shell.run(count + "json").json().findValuesAsText("word"))
        .containsExactly("\u0001", "=1+1", "a\"b,c", "x\ty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count missing.txt|1|missing.txt does not exist",
        "count a.txt -t nope|2|no tokenizer 'nope'",
        "count a.txt --encoding nope|2|no charset 'nope'",
        "count a.txt -t regex --pattern [|2|not a Java regular expression",
        "count a.txt --stats a.txt|1|not replaced",
        "count a.txt --plugin a.txt|1|not a jar",
        "count a.txt > /dev/full|1|No space left",
        "count a.txt -o o --top 1 -D mapreduce.output.textoutputformat.separator=:|2|another separator",
        "plan a.txt --size 1TB|1|too little to fit",
        "plan a.txt --size 1TB --memory 64|2|raise its memory"
      })
  void aMistakeGetsAClearLineAndNoOutput(String arguments, int status, String message)
      throws Exception {
    Shell.Outcome run = shell.run("wordmill " + arguments);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines().findFirst().orElseThrow())
        .startsWith("wordmill: ")
        .contains(message);
  }

  @Test
  void theSummarySaysWhatWasSkippedMendedOrLeftUncut() throws Exception {
    assertThat(
            shell
                .run(
                    "mkdir d; printf '你好世界\\xff' > d/a.csv; touch d/_x; wordmill count d -t whitespace --lenient")
                .err())
        .contains(
            "skipped 1 name", "--field", "replaced: 1; first at", "a.csv, byte 12", "-t auto");
  }

  @Test
  void explainShowsEachStep() throws Exception {
    assertThat(shell.run("echo pen > b; wordmill explain a.txt b --combiner hadoop").ok())
        .contains("(I, 1) (have, 1) (a, 1)", "(I, 2) (a, 1)", "7 of 9 pairs")
        .containsPattern("pen +\\[1, 1] +2");
  }

  @Test
  void aHardKillLeavesTheOldOutputAndTheNextRunCleansUp() throws Exception {
    shell.run("wordmill count a.txt -o out; seq 9000000 > big").ok();
    Process job = shell.start("exec wordmill count big --combiner none -o out --overwrite");
    Shell.await(
        () ->
            Stream.of(folder.resolve("out").toFile().list())
                .anyMatch(name -> name.startsWith(".wordmill-")));
    job.destroyForcibly().waitFor();
    assertThat(shell.run("cat out/part-r-00000").ok())
        .isEqualTo(shell.run("wordmill count a.txt").ok());
    assertThat(shell.temporary).isEmptyDirectory();
    assertThat(folder.resolve("out").toFile().list()).containsOnly("_SUCCESS", "part-r-00000");
  }

  @ParameterizedTest
  @CsvSource({"TERM, 143", "HUP, 129"})
  void aSignalEndsTheRunQuietlyAndLeavesNothing(String signal, int status) throws Exception {
    shell.run("seq 9000000 > big").ok();
    // Under nohup, the job would inherit the order to ignore a hang-up.
    Process job =
        shell.start("exec env --default-signal wordmill count big --combiner none -o out");
    Shell.await(() -> !shell.run("find .tmp -name 'spill*' || true").out().isEmpty());
    shell.run("kill -" + signal + " " + job.pid()).ok();
    assertThat(Shell.finish(job)).isEqualTo(new Shell.Outcome(status, "", ""));
    assertThat(shell.temporary).isEmptyDirectory();
    assertThat(folder.toFile().list()).noneMatch(name -> name.matches("out|\\.wordmill-.*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "a%20b#c", "[a]*?", "${user.name}", "a,b", "a:b;'c\"", "語"})
  void anyNameServesForTmpdirAndTheOutput(String name) throws Exception {
    shell.environment.put("NAME", folder + "/odd/" + name);
    String count = "TMPDIR=$NAME wordmill count - --top 1 --reducers 2 < a.txt";
    assertThat(shell.run("mkdir -p \"$NAME\"; %s; %1$s -o \"$NAME/out\"".formatted(count)).ok())
        .isEqualTo("I\t2\nI\t2\n");
    assertThat(shell.run("find odd -mindepth 1 -printf '%P\\n' | sort").ok().lines())
        .containsExactlyInAnyOrder(
            name,
            name + "/out",
            name + "/out/_SUCCESS",
            name + "/out/part-r-00000",
            name + "/out/part-r-00001");
  }

  @Test
  void statsOnStandardOutputFollowTheCounts() throws Exception {
    for (String how : List.of("/dev/stdout > both", "both > both", "/dev/fd/3 >> both 3>> both")) {
      assertThat(
              shell
                  .run("rm -f both; wordmill count a.txt --top 1 --stats " + how + "; cat both")
                  .ok())
          .startsWith("I\t2\n{")
          .contains("\"tokens\" : 8");
    }
  }

  @Test
  void morePartsThanOpenFilesArePrintedInOrder() throws Exception {
    assertThat(shell.run("seq 5000 > n; ulimit -n 280; wordmill count n --reducers 300").ok())
        .isEqualTo(shell.run("wordmill count n").ok());
  }

  @ParameterizedTest
  @ValueSource(strings = {"LANG=xx_XX.eucJP", "LC_ALL=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
  void aLocaleThatIsNotInstalledReadsUtf8(String locale) throws Exception {
    assertThat(shell.run("env -u LC_ALL -u LC_CTYPE " + locale + " wordmill tokenize 東京都").ok())
        .isEqualTo("東京\n都\n");
  }

  @Test
  void aResourceManagerThatIsDownIsNamedWhileItIsTried() throws Exception {
    int closed;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closed = socket.getLocalPort();
    }
    Process job =
        shell.start(
            "exec wordmill count a.txt -D mapreduce.framework.name=yarn -D yarn.resourcemanager.address=127.0.0.1:"
                + closed);
    assertThat(job.errorReader().readLine()).contains("cannot connect to", ":" + closed);
    job.destroy();
    assertThat(job.waitFor()).isEqualTo(143);
  }

  @Test
  void aWriteThatFailsLeavesNoOutput() throws Exception {
    Shell.Outcome run =
        shell.run(
            "wordmill --version; seq 200000 > big; ulimit -f 1000; wordmill count big -o out");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("File too large").hasLineCount(1);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aPlugInsFailureNamesItsLineThoughItsChunkWasCutMuchLater() throws Exception {
    shell.buildPlugin();
    shell.write(
        "Hashtags.java",
        Shell.example("docs/plugins.md", "java")
            .replace(
                "sink) -> {",
                "sink) -> { if (line[end - 1] == '!') throw new IllegalStateException();")
            .replace(
                "public Tokenizer",
                "public Scope scope(WordRules r) { return Scope.CHUNK; } public Tokenizer"));
    shell.run(Shell.example("docs/plugins.md", "sh")).ok();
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

  @Test
  void aSignalKeepsWhatWasReadOfAStreamFromBeingPublished() throws Exception {
    Process job = shell.start("exec wordmill count - -o out");
    job.getOutputStream().write("abcd\n".repeat(5_000_000).getBytes(UTF_8));
    shell.run("kill -TERM " + job.pid()).ok();
    assertThat(Shell.finish(job)).isEqualTo(new Shell.Outcome(143, "", ""));
    assertThat(shell.temporary).isEmptyDirectory();
    assertThat(folder.toFile().list()).noneMatch(name -> name.matches("out|\\.wordmill-.*"));
  }

  @Test
  void aPropertyThatWouldDoNothingIsRefused() throws Exception {
    shell.write("elm.txt", "elm");
    Shell.Outcome misspelt = shell.run("wordmill count elm.txt -D wordmill.chunkCache=false");
    assertThat(misspelt.status()).isEqualTo(2);
    assertThat(misspelt.err()).contains("did you mean wordmill.chunk-cache?");
    assertThat(shell.run("wordmill count elm.txt -D wordmill.lowercase=true").err())
        .contains("use --lowercase");
  }
}
