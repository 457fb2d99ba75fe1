package dev.wordmill.cli.options;

import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.planner.RealData;
import dev.wordmill.planner.model.Store;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code plan} that describe the real data. */
public final class WorkloadOptions {
  @Option(
      names = "--size",
      order = 3,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "The real data's size, as stored.")
  public long size;

  @Option(
      names = "--files",
      order = 4,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description =
          "The number of its files (default: few or, if they cannot be split, each as large as the sample's).")
  public int files;

  @Option(
      names = "--input",
      order = 5,
      paramLabel = "PATH",
      description = "List the real data, in place of --size.")
  public List<String> inputs = new ArrayList<>();

  @Option(
      names = "--store",
      order = 5,
      paramLabel = "hdfs|erasure-coded|remote",
      converter = Converters.StoreKind.class,
      description =
          "Where it is kept; an object store is remote (default: hdfs, or where --input is).")
  public @Nullable Store store;

  private final Terminal terminal;

  WorkloadOptions(Terminal terminal) {
    this.terminal = terminal;
  }

  public RealData data(Setup setup, Scratch scratch) throws IOException {
    return inputs.isEmpty()
        ? RealData.ofSize(size, files)
        : RealData.of(
            setup.cluster().list(inputs, terminal.in(), setup.job().input(), scratch), setup);
  }
}
