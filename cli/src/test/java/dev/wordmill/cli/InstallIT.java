package dev.wordmill.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstallIT {
  @TempDir Path folder;

  @Test
  void theReadmesCommandsWorkFromAnArchiveInAnOddPlace() throws Exception {
    assumeTrue(System.getProperty("quick") == null, "-Dquick builds no archive");
    Shell shell = new Shell(folder);
    shell.environment.put("PROJECT", Shell.PROJECT.toString());
    shell.environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    shell
        .run(
            """
            mkdir 'an install'; tar -xzf "$PROJECT"/cli/target/wordmill-*.tar.gz -C 'an install' --strip-components 1
            ln -s 'an install/bin/wordmill' wordmill; cp -r "$PROJECT/docs" .
            """)
        .ok();
    assertThat(shell.run("cd 'an install'; ls . lib/*/ completion licenses").ok())
        .contains("wordmill-job.jar", "THIRD-PARTY.txt", "wordmill.bash")
        .doesNotContain("duckdb");
    String commands =
        Shell.example("README.md", "sh")
            .lines()
            .filter(line -> line.startsWith("./wordmill"))
            .collect(joining("\n"));
    assertThat(shell.run(commands).ok()).contains("the\t", "kuromoji");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "tokenizers"})
  void quickAnswersLoadNoHadoop(String command) throws Exception {
    assertThat(new Shell(folder).run("WORDMILL_OPTS=-Xlog:class+load wordmill " + command).ok())
        .contains("dev.wordmill.cli.Main")
        .doesNotContain("org.apache.hadoop");
  }

  @Test
  void anOldJavaGetsOneClearLine() throws Exception {
    Shell.Outcome run =
        new Shell(folder)
            .run(
                "mkdir -p jdk/bin; touch jdk/bin/java; chmod +x jdk/bin/java; echo 'JAVA_VERSION=\"1.8.0\"' > jdk/release; JAVA_HOME=jdk wordmill --help");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("is Java 8; install JDK 17").hasLineCount(1);
  }
}
