package dev.wordmill.dist;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** S3A against S3Proxy on loopback. The AWS SDK is a download of 700 MB. */
@Tag("slow")
@Isolated
class ObjectStoreIT {
  @TempDir static Path folder;
  private static Shell shell;
  private static Process server;

  @BeforeAll
  static void start() throws Exception {
    shell = new Shell(folder);
    shell.write("core-site.xml", "<configuration/>");
    shell.fetch("server", "org.gaul:s3proxy:2.6.0:jar:jar-with-dependencies");
    shell.fetch(
        "s3a",
        "org.apache.hadoop:hadoop-aws:3.5.0",
        "software.amazon.awssdk:bundle:2.35.4",
        "software.amazon.s3.analyticsaccelerator:analyticsaccelerator-s3:1.3.1");
    String address;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      address = "http://127.0.0.1:" + socket.getLocalPort();
    }
    shell.write(
        "server.properties",
        "s3proxy.endpoint="
            + address
            + "\ns3proxy.authorization=aws-v2-or-v4\ns3proxy.identity=user\ns3proxy.credential=secret\ns3proxy.ignore-unknown-headers=true\njclouds.provider=transient\njclouds.identity=none\njclouds.credential=none");
    server =
        shell.start("exec java -jar server/*.jar --properties server.properties > server.log 2>&1");
    shell.environment.put("HADOOP_CLASSPATH", folder + "/s3a/*");
    // With a region and these credentials, the SDK asks no other address for them.
    shell.environment.put(
        "S3",
        Stream.of(
                "endpoint=" + address,
                "endpoint.region=us-east-1",
                "path.style.access=true",
                "access.key=user",
                "secret.key=secret",
                "aws.credentials.provider=org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider")
            .map(property -> "-Dfs.s3a." + property)
            .collect(joining(" ")));
    Shell.await(
        () ->
            shell
                    .run(
                        "curl -f -X PUT --aws-sigv4 aws:amz:us-east-1:s3 -u user:secret -H 'x-amz-content-sha256: UNSIGNED-PAYLOAD' "
                            + address
                            + "/lake")
                    .status()
                == 0);
    shell
        .run(
            "for to in local s3a://lake/in; do wordmill dataset generate --lang mixed --size 3MB --files 3 -o $to $S3; done")
        .ok();
  }

  @AfterAll
  static void stop() {
    server.destroy();
  }

  private static Shell.Outcome fs(String command) throws Exception {
    return shell.run(
        "java -cp \".:$LIB/*:$HADOOP_CLASSPATH\" org.apache.hadoop.fs.FsShell $S3 " + command);
  }

  private static void assertCommittedByTheStore(String output, String options) throws Exception {
    shell.run("wordmill count s3a://lake/in $S3 -o " + output + options).ok();
    assertThat(
            fs("-cat " + output + "/part*")
                .ok()
                .lines()
                .sorted()
                .toList()
                .equals(shell.run("wordmill count local").ok().lines().sorted().toList()))
        .isTrue();
    JsonNode mark = fs("-cat " + output + "/_SUCCESS").json();
    assertThat(mark.get("committer").asText()).isEqualTo("magic");
    assertThat(mark.at("/metrics/object_copy_requests").asInt(-1)).isZero();
  }

  @Test
  void aLocalJobCommitsThroughTheStoreAndReplacesItsOutput() throws Exception {
    assertCommittedByTheStore("s3a://lake/here", " --reducers 2");
    shell.run("echo b a b | wordmill count - $S3 -o s3a://lake/here --overwrite --sort count").ok();
    assertThat(fs("-cat s3a://lake/here/*").ok()).isEqualTo("b\t2\na\t1\n");
  }

  @Test
  void soDoesAJobOnYarn() throws Exception {
    assertCommittedByTheStore(
        "s3a://lake/there",
        " --cluster mini -D \"mapreduce.application.classpath=$LIB/mini-cluster/*,$HADOOP_CLASSPATH\"");
  }

  @Test
  void aDeltaTableIsReadThere() throws Exception {
    fs("-put \"$LAKE\"/../delta s3a://lake/table").ok();
    assertThat(shell.run("wordmill count s3a://lake/table/lang=en $S3 --field text --by lang").ok())
        .isEqualTo("en\telm\t1\nen\toak\t2\n");
  }

  @Test
  void aJobThatFailsOrIsStoppedLeavesNothing() throws Exception {
    assertThat(shell.run("printf 'a\\xff' | wordmill count - $S3 -o s3a://lake/bad").err())
        .contains("not valid UTF-8");
    Process job =
        shell.start(
            "exec wordmill count s3a://lake/in $S3 -t smartcn --combiner none --split-size 20KB -o s3a://lake/bad-stopped");
    Shell.await(() -> fs("-ls s3a://lake/bad-stopped").out().contains("__magic"));
    job.destroy();
    assertThat(job.waitFor()).isEqualTo(143);
    assertThat(fs("-ls s3a://lake/").ok()).contains("lake/in").doesNotContain("bad", ".wordmill");
  }
}
