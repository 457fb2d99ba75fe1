package dev.wordmill.dist;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.Main;
import dev.wordmill.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Every command that writes, against a stranger's file, a strict umask and a failure half-way. */
@Order(4)
class WritingCommandsIT {
  /**
   * A command that writes under {@code w/}.
   *
   * @param file one of the files that it writes
   * @param fault what to run before it, so that it fails once it has begun
   * @param again what lets it replace its own files, or null if nothing does
   */
  record Writer(String command, String file, String fault, String again) {
    @Override
    public String toString() {
      return command;
    }
  }

  /** Enough for a small job, but not for the counts of {@code big}. */
  private static final String SMALL_DISK = "ulimit -f 400";

  /** Less than the style sheet that every HTML page holds. */
  private static final String NO_ROOM_FOR_A_PAGE = "ulimit -f 2";

  private static final String BAD_INPUT = "printf '\\xff' >> in";

  private static final List<Writer> QUICK =
      List.of(
          new Writer("wordmill count in -o w/out", "out/part-r-00000", BAD_INPUT, "--overwrite"),
          new Writer("wordmill count big -o w/a/b", "a/b/_SUCCESS", SMALL_DISK, "--overwrite"),
          new Writer("wordmill count in --stats w/s.json", "s.json", BAD_INPUT, ""),
          new Writer(
              "wordmill choose in -t whitespace -o w/out", "out/choose.md", NO_ROOM_FOR_A_PAGE, ""),
          new Writer(
              "wordmill plan --profile p.json --size 1TB -o w/out",
              "out/plan.html",
              NO_ROOM_FOR_A_PAGE,
              ""),
          new Writer(
              "wordmill plan --profile p.json --size 1TB --save-profile w/p.json",
              "p.json",
              "ulimit -f 1",
              ""),
          new Writer(
              "wordmill dataset generate --like in --size 1MB -o w/out",
              "out/text-000000.txt",
              SMALL_DISK,
              null),
          new Writer("wordmill bench s.yaml -o w/out", "out/results.csv", NO_ROOM_FOR_A_PAGE, ""),
          new Writer(
              "wordmill report run.json run.json -o w/out",
              "out/report.html",
              NO_ROOM_FOR_A_PAGE,
              ""),
          new Writer("wordmill report run.json -o w", "report.md", NO_ROOM_FOR_A_PAGE, ""),
          new Writer(
              "wordmill reproduce run.json --stopwords stopwords.txt -o w/out",
              "out/results.json",
              NO_ROOM_FOR_A_PAGE,
              ""),
          new Writer("wordmill train gold -o w/m", "m", "ulimit -f 1", ""),
          new Writer("job in w/out", "out/part-r-00000", BAD_INPUT, null));

  private static final List<Writer> SLOW =
      List.of(
          new Writer(
              "wordmill bench micro -t whitespace --lang en --trials 1 -o w/out",
              "out/report.html",
              NO_ROOM_FOR_A_PAGE,
              ""),
          new Writer(
              "wordmill bench plan -t whitespace --input big -o w/out",
              "out/validation.json",
              NO_ROOM_FOR_A_PAGE,
              null),
          new Writer(
              "wordmill count in --cluster mini --save-history w/j.jhist",
              "j.jhist",
              BAD_INPUT,
              ""));

  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  static List<Writer> quick() {
    return QUICK;
  }

  static List<Writer> slow() {
    return SLOW;
  }

  @Test
  void everyOptionThatWritesIsTried() {
    assertThat(writingOptions(Main.commandLine(new Terminal(System.in, System.out, System.err))))
        .hasSizeGreaterThan(8)
        .allMatch(
            regex ->
                Stream.concat(QUICK.stream(), SLOW.stream())
                    .anyMatch(writer -> writer.command.matches(regex)));
  }

  private static Stream<String> writingOptions(CommandLine command) {
    return Stream.concat(
        command.getCommandSpec().options().stream()
            .filter(option -> option.longestName().matches("--(output|stats|save-.*)"))
            .map(o -> command.getCommandSpec().qualifiedName() + " .*" + o.shortestName() + " w.*"),
        command.getSubcommands().values().stream().flatMap(WritingCommandsIT::writingOptions));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("slow")
  void aSlowCommandLosesAndLeaksNothing(Writer writer) throws Exception {
    // These time their trials or start a cluster, so each is a real process.
    shell.environment.put("PATH", Shell.LAUNCHER.getParent() + ":" + System.getenv("PATH"));
    aCommandLosesAndLeaksNothing(writer);
  }

  @ParameterizedTest
  @MethodSource("quick")
  void aCommandLosesAndLeaksNothing(Writer writer) throws Exception {
    shell.write("s.yaml", "{trials: 1, jobs: [{datasets: en, sizes: 9KB}]}");
    shell
        .run(
            """
            seq 300 > clean; seq 400000 > big
            cp "$RELEASED"/profile-sample.json p.json; cp "$RELEASED"/options/stopwords.txt .
            cp "$RELEASED"/options/results.json run.json
            """)
        .ok();
    shell.writeGold();
    String mine = "w/" + writer.file;

    shell.run("mkdir -p \"$(dirname %s)\"; echo mine > %1$s".formatted(mine)).ok();
    String before = contents();
    assertFails(run("", writer.command + " " + requireNonNullElse(writer.again, "")));
    assertThat(contents()).as("with a stranger's file").isEqualTo(before);

    shell.run("rm -r w; mkdir w").ok();
    assertFails(run(writer.fault, writer.command));
    // A run saves its results after each trial.
    assertThat(shell.run("find w -type f ! -name results.json -o -name '.*'").ok()).isEmpty();

    // The folder passes on its group, and another one than the user's own if that is allowed.
    shell.run("rm -r w; mkdir w; chgrp 1 w || true; chmod 2770 w").ok();
    run("umask 077", writer.command).ok();
    assertThat(folder.resolve(mine)).exists();
    assertPrivate();

    if (writer.again != null) {
      String again = writer.command + " " + writer.again;
      before = contents();
      assertFails(run(writer.fault, again));
      assertThat(contents()).as("after a failure").isEqualTo(before);
      run("umask 022", again).ok();
      assertPrivate();
    }
  }

  private Shell.Outcome run(String before, String command) throws Exception {
    String job = "job() { " + Shell.hadoopJar("\"$LIB\"") + "WordCount \"$@\"; }";
    Shell.Outcome run = shell.run(String.join("\n", job, "cp clean in", before, command));
    // JMH keeps an empty file by which its runs exclude each other.
    assertThat(shell.temporary.toFile().list()).isSubsetOf("jmh.lock");
    return run;
  }

  private static void assertFails(Shell.Outcome run) {
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.err()).contains("wordmill: ").doesNotContain("internal error");
  }

  private void assertPrivate() throws Exception {
    String exposed = "-perm /077 -o ! -gid $(stat -c %g w) -o -type d ! -perm -2000 -o -name '.*'";
    assertThat(shell.run("find w -mindepth 1 " + exposed).ok()).isEmpty();
  }

  private String contents() throws Exception {
    return shell.run("find w -printf '%p %m\\n' -type f -exec cksum {} + | sort").ok();
  }
}
