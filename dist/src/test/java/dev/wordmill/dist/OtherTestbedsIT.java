package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clusters that are older, secured or broken. Each test starts its own. */
@Tag("slow")
@Isolated
class OtherTestbedsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"3.3.6", "3.4.2"})
  void olderHadoopIsExact(String version) throws Exception {
    try (Testbed bed = new Testbed(folder, "--hadoop " + version)) {
      bed.assertJobJarExact("-Dwordmill.shuffle=direct");
      bed.assertExact("");
      assertThat(bed.stats().at("/cluster/hadoop").asText()).isEqualTo(version);
    }
  }

  /** Tokens are named by host there, and swebhdfs needs the folder's ssl-client.xml. */
  @Test
  void kerberosAndTls() throws Exception {
    try (Testbed bed = new Testbed(folder, "--kerberos -D mapreduce.shuffle.ssl.enabled=true")) {
      bed.assertExact("");
      bed.assertJobJarExact("");
      assertThat(
              bed.run("wordmill dataset profile swebhdfs://master:9871/in --cluster $CONF --json")
                  .json()
                  .get("bytes")
                  .asLong())
          .isEqualTo(12_000_000);
      Shell.Outcome refused = bed.run("kdestroy; wordmill count /in --cluster $CONF");
      assertThat(refused.status()).isEqualTo(1);
      assertThat(refused.err()).contains("kinit").hasLineCount(1);
    }
  }

  /** By default Hadoop would wait ten minutes for the worker. */
  @Test
  void aWorkerIsCutOffInTheMiddleOfAJob() throws Exception {
    String impatient =
        "-D yarn.nm.liveness-monitor.expiry-interval-ms=15000 -D dfs.client.socket-timeout=8000 -D dfs.datanode.socket.write.timeout=8000"
            + " -D yarn.client.nodemanager-connect.max-wait-ms=5000 -D mapreduce.reduce.shuffle.connect.timeout=5000";
    try (Testbed bed = new Testbed(folder, impatient)) {
      bed.shell.write(
          "busy",
          """
          host() { for id in $(pgrep -f "$1"); do ip netns identify $id; done 2>/dev/null; }
          until host YarnChild | grep -vx -m 1 "$(host MRAppMaster | head -n 1)"; do sleep 0.2; done
          """);
      Process cut = bed.shell.start("$TESTBED link $CONF $($TESTBED run $CONF bash busy) off");
      bed.assertExact("--combiner none --split-size 2MB");
      Shell.finish(cut).ok();
      assertThat(bed.stats().at("/counters/TOTAL_LAUNCHED_MAPS").asInt())
          .isGreaterThan(bed.stats().get("mapTasks").asInt());
    }
  }
}
