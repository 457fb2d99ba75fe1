package dev.wordmill.minicluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * HDFS and YARN in a process of their own, with two DataNodes and two NodeManagers. That process
 * ends when its standard input closes, so it cannot outlive this one, even after a hard kill.
 */
public final class MiniCluster implements Closeable {
  static final String READY = "ready";

  private final Process process;
  private final BufferedReader replies;
  private final Path folder;

  private MiniCluster(Process process, Path folder) {
    this.process = process;
    this.folder = folder;
    replies = process.inputReader(UTF_8);
  }

  /**
   * Starts a cluster, and waits until it takes jobs.
   *
   * @param lib the folder with this module's jar and all that it needs
   * @param folder an empty, private folder for all of the cluster's files
   */
  public static MiniCluster start(Path lib, Path folder) throws IOException {
    // HDFS resolves links in this path, splits it at commas and uses it as a format string. YARN
    // puts it into shell scripts unquoted.
    if (!folder.toRealPath().toString().matches("[\\p{L}\\p{N}_./+@=-]+")) {
      throw new IOException(
          "the mini cluster cannot work in %s; set TMPDIR to a path of letters and digits"
              .formatted(folder.toRealPath().getParent()));
    }
    Path jars = Files.createSymbolicLink(folder.resolve("lib"), lib.toAbsolutePath());
    // Ctrl-C must leave the cluster up until its client has ended its job.
    List<String> command = new ArrayList<>(List.of("sh", "-c", "trap '' INT; exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions(jars));
    command.addAll(
        List.of(
            "-Xmx1g",
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            jars.resolve("*").toString(),
            "dev.wordmill.minicluster.Daemons",
            folder.toString()));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("cluster.log").toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().keySet().removeIf(name -> name.startsWith("HADOOP_"));
    MiniCluster cluster = new MiniCluster(builder.start(), folder);
    cluster.awaitReady();
    return cluster;
  }

  /** The options of every JVM in the cluster. */
  static List<String> jvmOptions(Path jars) {
    return List.of(
        "-javaagent:" + jars.resolve("wordmill-mini-cluster.jar"),
        "-Djava.net.preferIPv4Stack=true",
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData");
  }

  /** The folder with the {@code *-site.xml} files for clients. */
  public Path configuration() {
    return folder.resolve("conf");
  }

  /** The cluster's process. Containers are among its descendants. */
  public ProcessHandle process() {
    return process.toHandle();
  }

  /** Stops the NodeManager that runs no application master, to show that a job survives it. */
  public void stopNodeManager() throws IOException {
    send("nodemanager");
  }

  /** Stops a DataNode, to show that a job survives it. */
  public void stopDataNode() throws IOException {
    send("datanode");
  }

  private void send(String node) throws IOException {
    process.getOutputStream().write((node + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    awaitReady();
  }

  private void awaitReady() throws IOException {
    for (String line = replies.readLine(); !READY.equals(line); line = replies.readLine()) {
      if (line == null) {
        close();
        String log = new String(Files.readAllBytes(folder.resolve("cluster.log")), UTF_8).strip();
        throw new IOException(
            "the mini cluster stopped: " + log.substring(log.lastIndexOf('\n') + 1));
      }
    }
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join().destroyForcibly();
  }
}
