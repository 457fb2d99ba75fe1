package dev.wordmill.cli;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobProperties;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.input.InputOptions;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say how and where the job runs. */
final class JobGroup {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--combiner",
      order = 300,
      paramLabel = "MODE",
      converter = Converters.Combiner.class,
      description = "none, hadoop or in-mapper (default).")
  CombinerMode combiner = CombinerMode.IN_MAPPER;

  @Option(
      names = "--reducers",
      order = 301,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "The number of reducers (default: 1, or the cluster's setting).")
  int reducers;

  @Option(
      names = "--split-size",
      order = 302,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "Input for each map task (default: an equal share for each core, or a block).")
  long splitSize;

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

  JobSettings settings(List<String> inputs, InputOptions input, WordRules words) {
    return new JobSettings(inputs, input, words, combiner, reducers, splitSize);
  }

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
    return ClusterChoice.open(cluster, properties, plugins);
  }
}
