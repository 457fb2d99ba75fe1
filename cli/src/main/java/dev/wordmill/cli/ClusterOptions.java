package dev.wordmill.cli;

import dev.wordmill.job.JobProperties;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say where jobs run. */
final class ClusterOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--cluster",
      order = 303,
      paramLabel = "local|mini|CONF_DIR",
      description = "Where to run: in this process (default), on a mini cluster, or on yours.")
  String cluster = "local";

  @Option(
      names = "-D",
      order = 304,
      paramLabel = "key=value",
      description = "Set a Hadoop property. May be repeated.")
  Map<String, String> properties = new LinkedHashMap<>();

  /** Reaches or starts the cluster. Close it when done. */
  ClusterChoice open(List<Path> plugins) throws IOException {
    for (String key : properties.keySet()) {
      if (JobProperties.isOption(key)) {
        throw new ParameterException(
            command.commandLine(),
            "-D %s is for the job jar; here, use --%s"
                .formatted(key, key.substring(key.indexOf('.') + 1)));
      }
    }
    if (!List.of("local", "mini").contains(cluster)
        && ClusterChoice.siteFiles(Path.of(cluster)).isEmpty()) {
      throw new ParameterException(
          command.commandLine(),
          "--cluster takes local, mini or a folder with *-site.xml files; %s is none of them"
              .formatted(cluster));
    }
    return ClusterChoice.open(cluster, properties, plugins);
  }
}
