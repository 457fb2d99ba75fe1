package dev.wordmill.harness.process;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.job.options.PropertyNames;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens what {@code --cluster} names, with this install's jars. */
public final class Clusters {
  public static final String LOCAL = "local";
  private static final String MINI = "mini";

  private Clusters() {}

  /**
   * Opens the local runner, starts a mini cluster, or loads a configuration folder. Close the
   * cluster when done.
   */
  public static Cluster open(
      String name, Map<String, String> properties, List<Path> plugins, Consumer<String> notes)
      throws IOException {
    for (String key : properties.keySet()) {
      PropertyNames.check(key);
      if (PropertyNames.isOption(key)) {
        throw new UsageException(
            "-D %s is for the job jar; here, use --%s"
                .formatted(key, key.substring(key.indexOf('.') + 1)));
      }
    }
    Cluster.Address address;
    if (name.equals(LOCAL)) {
      address = new Cluster.Address(null, properties, null);
    } else if (name.equals(MINI)) {
      notes.accept("starting HDFS and YARN on this machine");
      Scratch daemons = Scratch.create();
      address = new Cluster.Address(Install.own().startMiniCluster(daemons), properties, daemons);
    } else {
      UsageException.unless(
          !Cluster.siteFiles(Path.of(name)).isEmpty(),
          "--cluster takes local, mini or a folder with *-site.xml files; %s is none of them"
              .formatted(name));
      address = new Cluster.Address(Path.of(name), properties, null);
    }
    Cluster cluster = Cluster.at(address, PropertyNames::check);
    if (!cluster.inProcess()) {
      cluster.useJars(Install.own().jobJar(), plugins);
    }
    return cluster;
  }

  /** What {@code --cluster} must say for a later command to use such a cluster; null if nothing. */
  public static @Nullable String name(Cluster cluster) {
    Cluster.Address address = cluster.address();
    return address.daemons() != null ? MINI : Objects.toString(address.folder(), null);
  }
}
