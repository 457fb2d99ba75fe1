package dev.wordmill.cli.options;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.ShuffleMode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how and where the job runs. */
public final class JobGroup {
  @Option(
      names = "--combiner",
      order = 300,
      paramLabel = "MODE",
      converter = Converters.Combiner.class,
      description = "none, hadoop or in-mapper (default).")
  public CombinerMode combiner = CombinerMode.IN_MAPPER;

  @Option(
      names = "--shuffle",
      order = 301,
      paramLabel = "hadoop|direct",
      description =
          "Hadoop's own sort and shuffle, or Wordmill's (default: direct only for a local in-mapper job).")
  @Nullable ShuffleMode shuffle;

  @Option(
      names = "--reducers",
      order = 302,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description =
          "The number of reducers (default: 1 or the cluster's setting; in plan, the best).")
  int reducers;

  @Option(
      names = "--split-size",
      order = 303,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description =
          "Input for each map task (default: an equal share for each core, or a few blocks; in plan, the best).")
  long splitSize;

  public @Mixin ClusterOptions cluster;
}
