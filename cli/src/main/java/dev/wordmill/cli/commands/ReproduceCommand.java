package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.BenchOptions;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.bench.MicroBench;
import dev.wordmill.harness.bench.Rerun;
import dev.wordmill.results.Results;
import dev.wordmill.results.report.ReportFiles;
import dev.wordmill.results.stats.Reproduction;
import dev.wordmill.results.stats.Warnings;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "reproduce",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Rebuild a run's datasets, rerun its suite, and check answers and ratios.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill reproduce results/published -o mine"})
public final class ReproduceCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Parameters(paramLabel = "DIR", description = "The folder of the run to reproduce.")
  Path folder = Path.of("");

  @Mixin BenchOptions options;

  private final Terminal terminal;

  ReproduceCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path output = options.output();
    Results original = Results.read(folder);
    Rerun.checkApart(folder, output);
    boolean micro = MicroBench.made(original);
    if (micro) {
      options.checkForMicro();
    }
    Settings settings = new Settings(command);
    Results repeated;
    try (Cluster cluster = options.open();
        Scratch scratch = Scratch.create()) {
      repeated =
          options
              .bench(options.words.setup(settings, cluster), scratch)
              .reproduce(original, output);
    }
    ReportFiles.claim(output).write(repeated);
    Table table = new Table("time, as a multiple of the first row's", "original", "here", "");
    for (Reproduction row : Reproduction.of(original, repeated)) {
      table.row(row.name(), row.original(), row.repeated(), row.parts() ? "differs" : "");
    }
    terminal.out().println(table.fitted());
    terminal.printLines(original.differences(repeated));
    Warnings.of(repeated).forEach(terminal::note);
    List<String> problems = Rerun.problems(original, repeated);
    String agreed =
        micro
            ? "JMH gives times, and no answers to check."
            : "The datasets and the answers are the same.";
    terminal.printLines(problems.isEmpty() ? List.of(agreed) : problems);
    return problems.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
