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

  /** With what is not given taken from another machine. */
  public Hardware hardware(Hardware like) {
    UsageException.unless(
        usable == null || usable > 1, "--usable is a percentage; write 80 for four fifths");
    try {
      return new Hardware(
          cores > 0 ? cores : like.cores(),
          memory > 0 ? memory : like.memoryBytes(),
          network > 0 ? network : like.network(),
          disk > 0 ? disk : like.disk(),
          disk > 0 || like.diskStated(),
          storage > 0 ? storage : like.storageBytes(),
          requireNonNullElse(cpuSpeed, like.cpuSpeed()),
          usable == null ? like.usable() : usable / 100,
          replication > 0 ? replication : like.replication(),
          requireNonNullElse(price, like.price()));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
