package dev.wordmill.cli.options;

import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.bench.Bench;
import dev.wordmill.harness.bench.UserProgram;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Trial;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code bench} and {@code reproduce} share. */
public final class BenchOptions {
  @Option(
      names = {"-o", "--output"},
      order = 1,
      paramLabel = "DIR",
      description =
          "The folder for results and reports. An interrupted run of jobs or JMH there is resumed.")
  @Nullable Path output;

  @Option(
      names = "--input",
      order = 2,
      paramLabel = "PATH",
      description = "Your own data, in place of the suite's datasets. May be repeated.")
  public List<String> inputs = new ArrayList<>();

  @Option(
      names = "--program",
      order = 5,
      paramLabel = "NAME=COMMAND",
      description =
          "Also time a shell command, which has {input} and {output} in it. May be repeated.")
  List<String> commands = new ArrayList<>();

  @Option(
      names = "--jar",
      order = 6,
      paramLabel = "NAME=FILE:CLASS",
      description = "Also time a Hadoop job that takes an input and an output. May be repeated.")
  List<String> jars = new ArrayList<>();

  public @Mixin WordGroup words;
  @Mixin ClusterOptions cluster;

  private final Terminal terminal;

  BenchOptions(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The folder for the run. Only a command that writes nothing does without one. */
  public Path output() {
    if (output == null) {
      throw new UsageException("give -o DIR, the folder for the results and reports");
    }
    return output;
  }

  /** Refuses the user's own programs for a kind of run that cannot time them. */
  public void checkNoPrograms(String kind) {
    UsageException.unless(
        commands.isEmpty() && jars.isEmpty(),
        kind + " times only Wordmill; leave out --program and --jar");
  }

  private List<UserProgram> programs() throws IOException {
    List<UserProgram> programs = new ArrayList<>();
    commands.forEach(command -> programs.add(UserProgram.Command.parse(command)));
    for (String jar : jars) {
      programs.add(UserProgram.Jar.parse(jar));
    }
    return programs;
  }

  public Cluster open() throws IOException {
    return words.open(cluster);
  }

  public Bench bench(Setup setup, Scratch scratch) throws IOException {
    return new Bench(
        setup,
        setup.cluster().spool(inputs, terminal.in(), scratch),
        programs(),
        note -> terminal.err().println(Table.printable(note)),
        this::printTrial);
  }

  private void printTrial(Trial trial, int done, int total, double secondsLeft) {
    String outcome =
        trial.status() == Trial.Status.OK
            ? Figures.time(trial.values().getOrDefault(Metric.WALL.id(), 0.0))
            : trial.status().toString();
    String line =
        "[%s/%s, %s left] %s: %s"
            .formatted(done, total, Figures.time(secondsLeft), trial.variant(), outcome);
    terminal.err().println(Table.printable(line));
  }

  /** JMH runs no job, so --cluster and -D make sense only to read --input from a cluster. */
  public void checkForMicro() {
    checkNoPrograms("JMH");
    UsageException.unless(
        !inputs.isEmpty() || cluster.isDefault(),
        "JMH runs no Hadoop job; leave out --cluster and -D");
  }
}
