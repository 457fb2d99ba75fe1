package dev.wordmill.dist;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallIT {
  @TempDir Path folder;

  @Test
  void theReadmesCommandsWorkFromAnArchiveInAnOddPlace() throws Exception {
    assumeTrue(System.getProperty("quick") == null, "-Dquick builds no archive");
    Shell shell = new Shell(folder);
    shell.environment.put("PROJECT", Shell.PROJECT.toString());
    shell.environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    shell.environment.put("WORDMILL_OPTS", "-XX:TieredStopAtLevel=1");
    shell
        .run(
            """
            mkdir 'an install'; tar -xzf "$PROJECT"/cli/target/wordmill-*.tar.gz -C 'an install' --strip-components 1
            ln -s 'an install/bin/wordmill' wordmill; cp -r "$PROJECT/docs" .
            """)
        .ok();
    assertThat(shell.run("cd 'an install'; ls . lib/*/ completion licenses").ok())
        .contains("wordmill-job.jar", "THIRD-PARTY.txt", "hadoop-common", "wordmill.bash")
        .doesNotContain("duckdb");
    String commands =
        Shell.example("README.md", "console")
            .lines()
            .filter(line -> line.startsWith("$ "))
            .map(line -> line.substring(2))
            .collect(joining("\n"));
    assertThat(shell.run(commands).ok()).contains("the\t9", "use auto");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "tokenizers"})
  void quickAnswersLoadNoHadoop(String command) throws Exception {
    assertThat(new Shell(folder).run("WORDMILL_OPTS=-Xlog:class+load wordmill " + command).ok())
        .contains("dev.wordmill.cli.Main")
        .doesNotContain("org.apache.hadoop");
  }

  @Test
  void theBareDefaultsAreHadoopsOwn() throws Exception {
    for (String name : List.of("core-default.xml", "mapred-default.xml", "yarn-default.xml")) {
      List<Map<String, String>> copies = new ArrayList<>();
      for (URL copy : Collections.list(getClass().getClassLoader().getResources(name))) {
        Configuration conf = new Configuration(false);
        conf.addResource(copy);
        Map<String, String> values = new HashMap<>();
        conf.forEach(property -> values.put(property.getKey(), property.getValue()));
        copies.add(values);
      }
      assertThat(copies.get(0)).isNotEmpty();
      assertThat(copies).hasSizeGreaterThan(1).containsOnly(copies.get(0));
    }
  }

  @Test
  void theLaunchersClassDataArchiveIsUsed() throws Exception {
    assumeTrue(
        Shell.HOME.toUri().toASCIIString().indexOf('%') < 0,
        "JDK 17 archives no jar at such a path");
    assertThat(new Shell(folder).run("WORDMILL_OPTS=-Xlog:class+load wordmill tokenizers").ok())
        .contains("picocli.CommandLine source: shared objects file");
  }

  /** A checkout whose Maven is this script, which finds the commands that the launchers need. */
  private Shell checkout(String maven) throws Exception {
    Shell shell = new Shell(folder);
    shell.environment.put("PROJECT", Shell.PROJECT.toString());
    shell.environment.put("JAVA_HOME", System.getProperty("java.home"));
    shell.write("mvn", "#!/bin/sh\n" + maven);
    shell
        .run(
            """
    mkdir -p tools cli/src/main/bin bench/a/src/main; touch pom.xml cli/pom.xml bench/a/pom.xml
    cp "$PROJECT/wordmill" .; cp "$PROJECT/cli/src/main/bin/wordmill" cli/src/main/bin
    for tool in bash cp find mkdir readlink rm touch; do ln -s "$(command -v $tool)" tools; done
    chmod +x mvn; mv mvn tools
    """)
        .ok();
    return shell;
  }

  @ParameterizedTest
  @CsvSource({"true, this Maven is too old", "rm tools/mvn, Maven is not installed"})
  void aMissingOrOldMavenGetsOneClearLine(String step, String message) throws Exception {
    Shell.Outcome run =
        checkout("echo Apache Maven 3.5.4").run(step + "; PATH=$PWD/tools ./wordmill --help");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  @Test
  void theLauncherBuildsOnlyWhenASourceIsNewer() throws Exception {
    Shell shell =
        checkout(
            """
    [ "$2" = --version ] && exit
    mkdir -p cli/target/wordmill/bin; cp "$0" cli/target/wordmill/bin/wordmill
    """);
    String run = "PATH=$PWD/tools ./wordmill - --version";
    assertThat(shell.run(run).err()).contains("building");
    assertThat(shell.run(run).err()).isEmpty();
    assertThat(shell.run("touch -d '+1 minute' bench/a/src/main/A.java; " + run).err())
        .contains("building");
  }

  @ParameterizedTest
  @ValueSource(strings = {"count a --cluster mini", "count --cluster=conf a", "bench", "plan a"})
  void theLauncherBuildsTheJobJarOnlyForACommandThatNeedsIt(String command) throws Exception {
    Shell shell =
        checkout(
            """
    [ "$2" = --version ] && exit
    mkdir -p cli/target/wordmill/bin; cp "$0" cli/target/wordmill/bin/wordmill
    echo '#!/bin/sh' > cli/target/wordmill/bin/wordmill
    case "$*" in *"--projects dist"*) touch cli/target/wordmill/wordmill-job.jar; esac
    """);
    String run = "PATH=$PWD/tools ./wordmill ";
    assertThat(shell.run(run + "count a").err()).contains("building");
    assertThat(folder.resolve("cli/target/wordmill/wordmill-job.jar")).doesNotExist();
    assertThat(shell.run(run + command).err()).contains("building");
    assertThat(shell.run(run + command + "; " + run + "count a").err()).isEmpty();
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
