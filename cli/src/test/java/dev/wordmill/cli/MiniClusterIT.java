package dev.wordmill.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordmill.job.run.Scratch;
import dev.wordmill.minicluster.MiniCluster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MiniClusterIT {
  @TempDir static Path folder;
  private static Shell shell;
  private static Scratch files;
  private static MiniCluster cluster;

  @BeforeAll
  static void start() throws Exception {
    shell = new Shell(folder);
    files = Scratch.create();
    cluster = MiniCluster.start(Shell.HOME.resolve("lib/mini-cluster"), files.path());
    files.onClose(cluster);
    shell.environment.put("CONF", cluster.configuration().toString());
    for (String where : List.of("-o local", "-o /in --cluster $CONF -D dfs.blocksize=524288")) {
      shell.run("wordmill dataset generate --lang mixed --size 1.5MB " + where).ok();
    }
  }

  @AfterAll
  static void stop() {
    files.close();
  }

  @Test
  void severalBlocksAndReducersGiveTheLocalAnswerOnLoopbackAlone() throws Exception {
    Process job =
        shell.start(
            "wordmill count /in --cluster $CONF --reducers 2 --stats s.json --save-history job.jhist > got");
    Set<String> addresses = new HashSet<>();
    while (!job.waitFor(300, TimeUnit.MILLISECONDS)) {
      addresses.addAll(listening());
    }
    Shell.finish(job).ok();
    assertThat(shell.run("cat got").ok()).isEqualTo(shell.run("wordmill count local").ok());
    assertThat(shell.run("cat s.json").json().get("mapTasks").asInt()).isEqualTo(3);
    assertThat(addresses)
        .hasSizeGreaterThan(15)
        .allMatch(address -> address.matches("(0{16}FFFF0000)?0100007F:.*"));
    JsonNode plan = shell.run("wordmill plan --history job.jhist --size 1.5MB --json").json();
    assertThat(plan.get("distinctWords").asDouble())
        .isCloseTo(shell.run("cat got").ok().lines().count(), withinPercentage(1));
  }

  /** The addresses that the cluster and its containers listen on, as Linux spells them. */
  private static Set<String> listening() throws IOException {
    Set<String> sockets = new HashSet<>();
    for (ProcessHandle process :
        Stream.concat(Stream.of(cluster.process()), cluster.process().descendants()).toList()) {
      for (File link :
          requireNonNullElse(new File("/proc/" + process.pid() + "/fd").listFiles(), new File[0])) {
        try {
          sockets.add(Files.readSymbolicLink(link.toPath()).toString());
        } catch (IOException closedSince) {
          // It is no longer a socket.
        }
      }
    }
    Set<String> addresses = new HashSet<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split("\\s+");
        if (fields[3].equals("0A") && sockets.contains("socket:[" + fields[9] + "]")) {
          addresses.add(fields[1]);
        }
      }
    }
    return addresses;
  }

  @Test
  void theJobJarRunsOnYarn() throws Exception {
    // With so small a table, each task merges several runs.
    String job = "WordCount -Dwordmill.table-budget=1MB /in file://$PWD/out 2>&1";
    assertThat(shell.run(Shell.hadoopJar("\"$LIB\"") + job).ok()).contains("Submitted application");
    assertThat(shell.run("cat out/_SUCCESS out/part*").ok())
        .isEqualTo(shell.run("wordmill count local -t whitespace").ok());
  }

  @Test
  void dictionariesAndWordListsTravelFromAnInstallAtAnyPath() throws Exception {
    shell
        .run("mkdir 'an install'; cd an*l; cp -r \"$LIB\"/../{bin,*.jar} .; ln -s \"$LIB\" lib")
        .ok();
    shell.write("stop", "の\nthe");
    shell.write("dict", "東京都庁");
    String count =
        "echo the 東京都庁の住人 | XDG_CACHE_HOME=stop an*l/bin/wordmill count - -t kuromoji --stopwords stop --user-dict dict --top 9 ";
    assertThat(shell.run(count + "--cluster $CONF -o /words").ok()).isEqualTo("住人\t1\n東京都庁\t1\n");
  }

  @Test
  void badInputEndsTheJobWithItsOwnName() throws Exception {
    assertThat(
            shell.run("printf 'a\\xff' > bad; wordmill count file:$PWD/bad --cluster $CONF").err())
        .startsWith("wordmill: " + folder.toRealPath() + "/bad, byte 1:");
  }

  @Test
  void aPlugInTravelsAndAnAttemptThatFailsAfterEmittingIsNotCounted() throws Exception {
    shell.buildPlugin();
    // An Error stands for a crash: unlike bad input, it is tried again.
    String crash =
        "if (line[start] == '!' && new java.io.File(\"%s/crashed\").mkdir()) throw new Error();"
            .formatted(folder);
    shell.write(
        "Hashtags.java",
        Shell.example("docs/plugins.md", "java").replace("sink) -> {", "sink) -> {" + crash));
    shell.run(Shell.example("docs/plugins.md", "sh")).ok();
    shell.write("tags", "#a #b\n".repeat(100_000) + "! #a\n");
    assertThat(
            shell
                .run(
                    "wordmill count file:$PWD/tags --cluster $CONF --plugin hashtags.jar -t hashtags --combiner none -D mapreduce.task.io.sort.mb=1")
                .ok())
        .isEqualTo("#a\t100001\n#b\t100000\n");
    assertThat(folder.resolve("crashed")).exists();
  }
}
