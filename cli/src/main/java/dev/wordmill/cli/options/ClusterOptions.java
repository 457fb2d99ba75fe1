package dev.wordmill.cli.options;

import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.process.Clusters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options that say where jobs run. */
public final class ClusterOptions {

  @Option(
      names = "--cluster",
      order = 304,
      paramLabel = "local|mini|CONF_DIR",
      description = "Where to run: in this process (default), on a mini cluster, or on yours.")
  String cluster = Clusters.LOCAL;

  @Option(
      names = "-D",
      order = 305,
      paramLabel = "key=value",
      description = "Set a Hadoop property. May be repeated.")
  Map<String, String> properties = new LinkedHashMap<>();

  private final Terminal terminal;

  ClusterOptions(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Connects to the cluster, or starts the mini cluster. Close it when done. */
  public Cluster open(List<Path> plugins) throws IOException {
    return Clusters.open(cluster, properties, plugins, terminal::note);
  }

  /** Whether neither option was given. */
  boolean isDefault() {
    return cluster.equals(Clusters.LOCAL) && properties.isEmpty();
  }
}
