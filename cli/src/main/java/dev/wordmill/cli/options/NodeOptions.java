package dev.wordmill.cli.options;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.planner.model.Hardware;
import dev.wordmill.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code plan} that describe the cluster. */
public final class NodeOptions {

  @Option(
      names = "--cores",
      order = 20,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "For each node (default: the calibrating machine's).")
  int cores;

  @Option(
      names = "--memory",
      order = 21,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "For each node (default: the calibrating machine's).")
  long memory;

  @Option(
      names = "--network",
      order = 22,
      paramLabel = "RATE",
      converter = Converters.Rate.class,
      description = "For each node (default: what a history waited for, or 10Gbit/s).")
  double network;

  @Option(
      names = "--disk",
      order = 23,
      paramLabel = "RATE",
      converter = Converters.Rate.class,
      description = "For each node (default: 500MB/s).")
  double disk;

  @Option(
      names = "--storage",
      order = 23,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "Each node's disks, for input, replicas and scratch (default: enough).")
  long storage;

  @Option(
      names = "--cpu-speed",
      order = 24,
      paramLabel = "FACTOR",
      description = "A core's speed against the calibrating machine's (default: 1).")
  @Nullable Double cpuSpeed;

  @Option(
      names = "--usable",
      order = 25,
      paramLabel = "PERCENT",
      converter = Converters.Percent.class,
      description = "The share of the cores and containers that the job gets (default: 100).")
  @Nullable Double usable;

  @Option(
      names = "--replication",
      order = 26,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "HDFS replicas (default: 3).")
  int replication;

  @Option(
      names = "--price",
      order = 27,
      paramLabel = "PER_NODE_HOUR",
      description = "In any currency.")
  @Nullable Double price;

  /**
   * The node that these options describe. An option that is not given takes its value from {@code
   * defaults}.
   */
  public Hardware hardware(Hardware defaults) {
    UsageException.unless(
        usable == null || usable > 1, "--usable is a percentage; write 80 for four fifths");
    try {
      return new Hardware(
          cores > 0 ? cores : defaults.cores(),
          memory > 0 ? memory : defaults.memoryBytes(),
          network > 0 ? network : defaults.network(),
          disk > 0 ? disk : defaults.disk(),
          disk > 0 || defaults.diskStated(),
          storage > 0 ? storage : defaults.storageBytes(),
          requireNonNullElse(cpuSpeed, defaults.cpuSpeed()),
          usable == null ? defaults.usable() : usable / 100,
          replication > 0 ? replication : defaults.replication(),
          requireNonNullElse(price, defaults.price()));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
