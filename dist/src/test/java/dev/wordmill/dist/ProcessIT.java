package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a process of its own can show: signals, locales, limits and descriptors. */
@Order(3)
class ProcessIT {
  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  @BeforeEach
  void writeAText() throws IOException {
    shell.write("a.txt", "I have a pen\nI have an apple\n");
  }

  @Test
  void theLocaleChangesNothing() throws Exception {
    assertThat(
            shell
                .run(
                    "echo TITLE 日本 > 語.txt; LC_ALL=C WORDMILL_OPTS=-Duser.language=tr \"$LAUNCHER\" count 語.txt --lowercase")
                .ok())
        .isEqualTo("title\t1\n日本\t1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LANG=xx_XX.eucJP", "LC_ALL=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
  void aLocaleThatIsNotInstalledReadsUtf8(String locale) throws Exception {
    assertThat(
            shell.run("env -u LC_ALL -u LC_CTYPE " + locale + " \"$LAUNCHER\" tokenize 東京都").ok())
        .isEqualTo("東京\n都\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "山川", "〱", "ーー 山川"})
  void icusCutsDoNotDependOnWhatTheJvmSawBefore(String before) throws Exception {
    assertThat(shell.run("\"$LAUNCHER\" tokenize '" + before + " ーカーテンレール'").ok())
        .endsWith("ーカーテン\nレール\n");
  }

  @Test
  void aHardKillLeavesTheOldOutputAndTheNextRunCleansUp() throws Exception {
    shell.run("wordmill count a.txt -o out; seq 9000000 > big").ok();
    Process job = shell.start("exec \"$LAUNCHER\" count big --combiner none -o out --overwrite");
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
    // Under nohup, the job would inherit an ignored SIGHUP. A small sort buffer spills at once.
    Process job =
        shell.start(
            "exec env --default-signal \"$LAUNCHER\" count big --combiner none -o out -D mapreduce.task.io.sort.mb=1");
    Shell.await(() -> !shell.run("find .tmp -name 'spill*' || true").out().isEmpty());
    shell.run("kill -" + signal + " " + job.pid()).ok();
    assertThat(Shell.finish(job)).isEqualTo(new Shell.Outcome(status, "", ""));
    assertThat(shell.temporary).isEmptyDirectory();
    assertThat(folder.toFile().list()).noneMatch(name -> name.matches("out|\\.wordmill-.*"));
  }

  @Test
  void aSignalKeepsWhatWasReadOfAStreamFromBeingPublished() throws Exception {
    Process job = shell.start("exec \"$LAUNCHER\" count - -o out");
    job.getOutputStream().write("abcd\n".repeat(5_000_000).getBytes(UTF_8));
    shell.run("kill -TERM " + job.pid()).ok();
    assertThat(Shell.finish(job)).isEqualTo(new Shell.Outcome(143, "", ""));
    assertThat(shell.temporary).isEmptyDirectory();
    assertThat(folder.toFile().list()).noneMatch(name -> name.matches("out|\\.wordmill-.*"));
  }

  @Test
  void aResourceManagerThatIsDownIsNamedWhileItIsTried() throws Exception {
    int closed;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closed = socket.getLocalPort();
    }
    Process job =
        shell.start(
            "exec \"$LAUNCHER\" count a.txt -D mapreduce.framework.name=yarn -D yarn.resourcemanager.address=127.0.0.1:"
                + closed);
    assertThat(job.errorReader().readLine()).contains("cannot connect to", ":" + closed);
    job.destroy();
    assertThat(job.waitFor()).isEqualTo(143);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "a%20b#c", "[a]*?", "${user.name}", "a,b", "a:b;'c\"", "語"})
  void anyNameServesForTmpdirAndTheOutput(String name) throws Exception {
    shell.environment.put("NAME", folder + "/odd/" + name);
    String count = "TMPDIR=$NAME \"$LAUNCHER\" count - --top 1 --reducers 2 < a.txt";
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
                  .run(
                      "rm -f both; \"$LAUNCHER\" count a.txt --top 1 --stats " + how + "; cat both")
                  .ok())
          .startsWith("I\t2\n{")
          .contains("\"tokens\" : 8");
    }
  }

  @Test
  void morePartsThanOpenFilesArePrintedInOrder() throws Exception {
    assertThat(shell.run("seq 5000 > n; ulimit -n 280; \"$LAUNCHER\" count n --reducers 300").ok())
        .isEqualTo(shell.run("wordmill count n").ok());
  }

  @Test
  void aWriteThatFailsLeavesNoOutput() throws Exception {
    Shell.Outcome run =
        shell.run("seq 200000 > big; ulimit -f 1000; \"$LAUNCHER\" count big -o out");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("File too large").hasLineCount(1);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void plainTextLoadsNoFormatsLibrary() throws Exception {
    assertThat(
            shell
                .run(
                    "echo a > a; WORDMILL_OPTS=-Xlog:class+load:file=log \"$LAUNCHER\" count a; cat log")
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ulimit -n 100;|count a.txt|1|raise ulimit -n",
        "TMPDIR=missing|count a.txt|1|set TMPDIR",
        "''|tokenize $'\\xc5\\xec'|2|not valid UTF-8"
      })
  void aMistakeIsRefusedWithItsStatus(String before, String arguments, int status, String message)
      throws Exception {
    Shell.Outcome run = shell.run(before + " \"$LAUNCHER\" " + arguments);
    assertThat(run.err().lines().findFirst().orElseThrow())
        .startsWith("wordmill: ")
        .contains(message);
    assertThat(run.status()).isEqualTo(status);
  }
}
