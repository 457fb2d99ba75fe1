package dev.wordmill.cli;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.report.Report;
import dev.wordmill.results.stats.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Write report.html, report.md and results.csv from a run's results.json.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill report run1"})
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The folder of a run.")
  Path folder = Path.of("");

  @Override
  public Integer call() throws IOException {
    report(Results.read(folder), Files.isDirectory(folder) ? folder : folder.resolveSibling("."));
    return ExitCode.OK;
  }

  /** Writes the reports, and prints their gist. */
  static void report(Results run, Path folder) throws IOException {
    Page page = Report.write(run, folder);
    System.out.println(
        Table.of(
            run.micro().isEmpty()
                ? Report.jobs(run, List.of(Metric.WALL, Metric.THROUGHPUT, Metric.SHUFFLE_BYTES))
                : Report.micro(run)));
    Table.printLines(page.findings());
    Warnings.of(run)
        .forEach(warning -> System.err.println("wordmill: " + Table.printable(warning)));
    System.err.println("The report is " + folder.resolve("report.html"));
  }
}
