package dev.wordmill.cli;

import dev.wordmill.harness.bench.MicroBench;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.run.Scratch;
import dev.wordmill.results.Results;
import dev.wordmill.results.report.Report;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.results.stats.Reproduction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "reproduce",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Rebuild a run's datasets, rerun its suite, and check answers and ratios.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill reproduce results/published -o mine"})
final class ReproduceCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The folder of the run to reproduce.")
  Path folder = Path.of("");

  @Mixin BenchOptions options;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Results original = Results.read(folder);
    if (Files.exists(options.output) && Files.isSameFile(folder, options.output)) {
      throw new IOException("-o names the run that is to be reproduced; name a new folder");
    }
    // A results file comes from someone else, so it may set nothing but these.
    if (!original.options().stream()
        .allMatch(
            o ->
                o.matches(
                    "(?s)--(lowercase|lenient|(encoding|field|pattern|lang|normalize)=.*)"))) {
      throw new IOException(folder + ", field options: one is not an input or word option");
    }
    Results repeated;
    try (ClusterChoice cluster = options.open();
        Scratch scratch = Scratch.create()) {
      Setup setup =
          new Setup(original.options(), options.words.files(), cluster.arguments(), cluster.conf());
      repeated =
          original.micro().isEmpty()
              ? options.bench(setup, cluster, scratch).reproduce(original, options.output)
              : options.micro(MicroBench.of(original), setup);
    }
    Report.write(repeated, options.output);
    Table table = new Table("time, as a multiple of the first row's", "original", "here", "");
    for (Reproduction row : Reproduction.of(original, repeated)) {
      table.row(row.name(), row.original(), row.repeated(), row.parts() ? "differs" : "");
    }
    System.out.println(table);
    Table.printLines(original.environment().differences(repeated.environment()));
    List<String> problems = new ArrayList<>(repeated.problems());
    problems.addAll(Comparison.otherAnswers(original, repeated));
    Table.printLines(
        problems.isEmpty() ? List.of("The datasets and the answers are the same.") : problems);
    return problems.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
