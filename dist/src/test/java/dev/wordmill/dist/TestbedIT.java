package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Three workers with real daemons and Hadoop's defaults, speculation among them. */
@Tag("slow")
@Isolated
class TestbedIT {
  @TempDir static Path folder;
  private static Testbed bed;

  @BeforeAll
  static void start() throws Exception {
    bed = new Testbed(folder, "");
  }

  @AfterAll
  static void stop() {
    if (bed != null) {
      bed.close();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hadoop", "direct"})
  void eachShuffleIsExactPlainAndEncrypted(String shuffle) throws Exception {
    assertThat(
            bed.assertExact(
                "--reducers 2 --shuffle " + shuffle + " -D mapreduce.job.queuename=small"))
        .contains("submitted as application_", "http://master:8088/proxy/", "% reduce ");
    assertThat(bed.stats().get("cluster").toString())
        .contains("\"nodes\":\"3\"", "\"vcores\":\"24\"", "-Xmx820m");
    bed.assertExact("--shuffle " + shuffle + " -D mapreduce.job.encrypted-intermediate-data=true");
  }

  @Test
  void aSpeculativeAttemptIsNotCountedTwice() throws Exception {

    String slowOnce =
        "if (line[start] == '!' && new java.io.File(\"%s/slowed\").mkdir()) java.util.concurrent.locks.LockSupport.parkNanos(400_000_000_000L);"
            .formatted(folder);
    bed.shell.buildPlugin(source -> source.replace("sink) -> {", "sink) -> {" + slowOnce));
    bed.shell.write("tags", "#a #b\n".repeat(100_000) + "! #a\n");
    assertThat(
            bed.run(
                    "wordmill count file:$PWD/tags --cluster $CONF --plugin hashtags.jar -t hashtags --split-size 250KB --stats stats.json")
                .ok())
        .isEqualTo("#a\t100001\n#b\t100000\n");
    assertThat(bed.stats().at("/counters/NUM_KILLED_MAPS").asInt()).isPositive();
    assertThat(bed.stats().get("wallSeconds").asDouble())
        .as("the slow attempt was not waited for")
        .isLessThan(400);
  }

  @Test
  void smallFilesAreReadOnTheirOwnNode() throws Exception {
    bed.run(
            "wordmill dataset generate --lang en --size 40MB --files 200 -o small; hadoop fs -Ddfs.replication=1 -put small /small")
        .ok();
    bed.run(
            "wordmill count /small --cluster $CONF --stats stats.json | cmp - <(wordmill count small)")
        .ok();
    JsonNode counters = bed.stats().get("counters");
    // YARN waits only three heartbeats for a node, so on busy cores it may put a task elsewhere.
    // Such a task reads at most its node's files, which are well under half of all.
    double misplaced = counters.path("RACK_LOCAL_MAPS").asInt();
    assertThat(counters.has("OTHER_LOCAL_MAPS")).as("a split that names no node").isFalse();
    assertThat(
            counters.path("BYTES_READ_ON_NODE").asDouble()
                / counters.get("HDFS_BYTES_READ").asDouble())
        .isGreaterThan(0.9 - 0.5 * misplaced);
  }

  @Test
  void aHeapThatIsLargerThanItsContainerKillsNoTask() throws Exception {
    Shell.Outcome run =
        bed.run(
            "seq 30000000 | hadoop fs -put - /distinct; wordmill count /distinct -t whitespace --cluster $CONF --top 1 --split-size 1GB"
                + " -D mapred.child.java.opts=-Xmx3g -D mapreduce.map.memory.mb=1024 -D mapreduce.reduce.memory.mb=1024");
    assertThat(run.ok()).isEqualTo("1\t1\n");
    assertThat(run.err()).contains("30,000,000 distinct").doesNotContain("trying again");
  }

  @Test
  void aMillionFilesAreCountedFromASmallHeap() throws Exception {
    bed.shell.environment.put(
        "CLASSES", Path.of("target/test-classes").toAbsolutePath().toString());
    Shell.Outcome run =
        bed.run(
            "jar cf many.jar -C $CLASSES dev; HADOOP_CLASSPATH=many.jar WORDMILL_OPTS=-Xmx512m wordmill count many:/ -t whitespace --cluster $CONF"
                + " --split-size 20GB -D fs.many.impl="
                + ManyFiles.class.getName()
                + " -D tmpjars=file:$PWD/many.jar");
    assertThat(run.ok()).isEqualTo("word\t1000000\n");
  }

  @Test
  void aReportDescribesTheCluster() throws Exception {
    bed.shell.write(
        "suite.yaml", "{trials: 1,  jobs: {tokenizers: whitespace, combiners: in-mapper}}");
    JsonNode facts =
        bed.run(
                "wordmill bench suite.yaml --input /in --cluster $CONF -o run >&2; cat run/results.json")
            .json()
            .at("/environment/facts");
    assertThat(facts.toString())
        .contains("\"vcores\":\"24\"", "\"memory\":\"12.9 GB\"", "\"jvm flags\":\"-Xmx820m\"")
        .doesNotContain("\"cores\"");
  }
}
