package dev.wordmill.minicluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.yarn.server.nodemanager.NodeManager;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** The mini cluster's process. Each line of its standard input names a kind of node to stop. */
final class Daemons {
  private static final int NODES = 2;

  private Daemons() {}

  public static void main(String[] args) {
    PrintStream replies = System.out;
    System.setOut(System.err); // Hadoop logs to standard output, where nobody would read it.
    Runtime.getRuntime().addShutdownHook(new Thread(Daemons::killContainers));
    int status = 0;
    try {
      serve(Path.of(args[0]), replies);
    } catch (IOException | RuntimeException | LinkageError e) {
      e.printStackTrace();
      System.err.println(e.toString().replace('\n', ' '));
      status = 1;
    }
    // The files are about to be removed, so an orderly stop would only take time.
    killContainers();
    Runtime.getRuntime().halt(status);
  }

  private static void serve(Path folder, PrintStream replies) throws IOException {
    Logger.getRootLogger().setLevel(Level.WARN);
    Configuration conf = ClusterSettings.daemons(folder);
    MiniDFSCluster hdfs =
        new MiniDFSCluster.Builder(conf, folder.resolve("hdfs").toFile())
            .numDataNodes(NODES)
            .build();
    FileSystem.setDefaultUri(conf, hdfs.getURI());
    MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn", NODES);
    yarn.init(conf);
    yarn.start();
    Path sites = Files.createDirectory(folder.resolve("conf"));
    // All four files get every setting, as each *-default.xml overrides the site files before it.
    for (String part : List.of("core", "hdfs", "yarn", "mapred")) {
      try (OutputStream out = Files.newOutputStream(sites.resolve(part + "-site.xml"))) {
        ClusterSettings.clients(folder, yarn.getConfig()).writeXml(out);
      }
    }
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    replies.println(MiniCluster.READY);
    for (String node = requests.readLine(); node != null; node = requests.readLine()) {
      if (node.equals("datanode")) {
        hdfs.stopDataNode(0);
      } else {
        yarn.getNodeManager(runsMaster(yarn.getNodeManager(0)) ? 1 : 0).stop();
      }
      replies.println(MiniCluster.READY);
    }
  }

  private static boolean runsMaster(NodeManager node) {
    return node.getNMContext().getContainers().entrySet().stream()
        .anyMatch(entry -> entry.getKey().getContainerId() == 1 && entry.getValue().isRunning());
  }

  private static void killContainers() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }
}
