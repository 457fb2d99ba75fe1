package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What containers often lack: a user's name, a home, a host name that resolves, and memory. */
class ContainerIT {
  /** Runs a script in new namespaces, as a uid with no passwd entry on a host with no address. */
  private static final String CONTAINED =
      "unshare --map-root-user --uts sh -c 'hostname nowhere.invalid && HOME=/nonexistent unshare --map-user=54321 --map-group=54321 bash -e script'";

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeAText() throws Exception {
    shell = new Shell(folder);
    shell.write("a", "elm oak elm");
  }

  private String contained(String script) throws Exception {
    shell.write("script", "true");
    assumeTrue(shell.run(CONTAINED).status() == 0, "this machine gives no user namespaces");
    shell.write("script", script);
    return shell.run(CONTAINED).ok();
  }

  @Test
  void theCommandAndTheJobJarNeedNoNames() throws Exception {
    assertThat(
            contained(
                "wordmill count a; "
                    + Shell.hadoopJar("\"$LIB\"")
                    + "WordCount a out; cat out/part-r-00000"))
        .isEqualTo("elm\t2\noak\t1\n".repeat(2));
  }

  @Test
  void theApiTakesTheUsersNameFromTheEnvironmentOrTheUid() throws Exception {
    shell.write(
        "Top.java",
        """
        import dev.wordmill.job.JobSettings;
        import dev.wordmill.job.run.JobRunner;
        import dev.wordmill.tokenizers.WordRules;
        import java.util.List;
        import org.apache.hadoop.conf.Configuration;
        import org.apache.hadoop.security.UserGroupInformation;

        class Top {
          public static void main(String[] args) throws Exception {
            new JobRunner(new Configuration())
                .count(
                    JobSettings.of(WordRules.of("whitespace"), List.of("a")),
                    counts -> System.out.println(counts.top(1).get(0).word()));
            System.out.println(UserGroupInformation.getCurrentUser().getUserName());
          }
        }
        """);
    assertThat(
            contained(
                "javac -J-XX:TieredStopAtLevel=1 -cp \"$LIB/*\" Top.java; java -cp \".:$LIB/*\" Top; HADOOP_USER_NAME=ann java -cp \".:$LIB/*\" Top"))
        .isEqualTo("elm\n54321\nelm\nann\n");
  }

  @Test
  void millionsOfTopWordsFitInASmallHeap() throws Exception {
    shell.environment.put("WORDMILL_OPTS", "-Xmx256m");
    assertThat(
            shell
                .run(
                    "(seq 3000000; echo 7) | wordmill count - -t whitespace --top 99999999 | sed -n '1,2p;$='")
                .ok())
        .isEqualTo("7\t2\n1\t1\n3000000\n");
  }

  /** The words have 18 bytes in all, and are in byte order. */
  @ParameterizedTest
  @CsvSource({"auto, 喜欢 我们 音乐", "icu, 喜欢 我们 音乐", "icu, ชอบ มาก"})
  void theLongestUnspacedRunFitsInASmallHeap(String tokenizer, String words) throws Exception {
    shell.environment.put("WORDMILL_OPTS", "-Xmx256m");
    shell.write("run", words.replace(" ", "").repeat(460_000));
    assertThat(shell.run("wordmill count run -t " + tokenizer).ok())
        .isEqualTo((words + " ").replace(" ", "\t460000\n"));
  }
}
