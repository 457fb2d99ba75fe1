package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * A running {@code bench/testbed}, with generated text in {@code local} and in HDFS's {@code /in}.
 */
final class Testbed implements AutoCloseable {
  final Shell shell;
  private final Process process;

  Testbed(Path folder, String options) throws IOException, InterruptedException {
    assumeTrue(System.getProperty("user.name").equals("root"), "namespaces need root");
    shell = new Shell(folder);
    shell.environment.put("TESTBED", Shell.PROJECT.resolve("bench/testbed").toString());
    shell.environment.put("JAR", Shell.HOME.resolve("wordmill-job.jar").toString());
    process = shell.start("exec $TESTBED up " + options);
    try {
      fill();
    } catch (AssertionError | IOException | InterruptedException e) {
      process.destroy();
      throw e;
    }
  }

  /** Waits for the cluster, and gives it the text. */
  private void fill() throws IOException, InterruptedException {
    String conf = process.inputReader(UTF_8).readLine();
    assertThat(conf)
        .as(() -> process.errorReader(UTF_8).lines().collect(joining("\n")))
        .isNotNull();
    shell.environment.put("CONF", conf);
    run("wordmill dataset generate --lang mixed --size 12MB -o local; hadoop fs -Ddfs.blocksize=4m -put local /in")
        .ok();
  }

  /** Starts a script on the master. */
  Process start(String script) throws IOException {
    Path file =
        Files.writeString(
            Files.createTempFile(shell.folder, ".master", ""), "set -eo pipefail\n" + script);
    return shell.start("exec $TESTBED run $CONF bash " + file);
  }

  Shell.Outcome run(String script) throws IOException, InterruptedException {
    return Shell.finish(start(script));
  }

  /** Checks the counts of {@code /in}, and returns what was said meanwhile. */
  String assertExact(String options) throws IOException, InterruptedException {
    Shell.Outcome run = run("wordmill count /in --cluster $CONF --stats stats.json " + options);
    assertThat(run.ok().equals(shell.run("wordmill count local").ok()))
        .as("the counts are the local ones")
        .isTrue();
    return run.err();
  }

  void assertJobJarExact(String options) throws IOException, InterruptedException {
    run("hadoop jar $JAR WordCount -Dwordmill.overwrite=true "
            + options
            + " /in /out; hadoop fs -cat /out/part* | cmp - <(wordmill count local -t whitespace)")
        .ok();
  }

  /** The statistics of the last count. */
  JsonNode stats() throws IOException, InterruptedException {
    return shell.run("cat stats.json").json();
  }

  @Override
  public void close() {
    List<ProcessHandle> daemons = process.descendants().toList();
    process.destroy();
    process.onExit().join();
    daemons.forEach(daemon -> assertThat(daemon.onExit()).succeedsWithin(Duration.ofSeconds(30)));
    assertThat(Path.of(shell.environment.get("CONF"))).doesNotExist();
  }
}
