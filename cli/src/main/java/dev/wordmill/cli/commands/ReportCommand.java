package dev.wordmill.cli.commands;

import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.results.Results;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.results.report.Report;
import dev.wordmill.results.report.ReportFiles;
import dev.wordmill.results.report.RunTables;
import dev.wordmill.results.report.SeriesPage;
import dev.wordmill.results.stats.Warnings;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Write a run's reports from its results.json, or plot several runs by commit.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill report run1", "  wordmill report runs/* -o series"})
public final class ReportCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "The folder of a run, or its results file.")
  List<Path> runs = List.of();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where to write them (default: beside the results).")
  @Nullable Path output;

  private final Terminal terminal;

  ReportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (runs.size() == 1) {
      Path run = runs.get(0);
      Path beside = Files.isDirectory(run) ? run : run.resolveSibling("");
      report(Results.read(run), beside, output == null ? beside : output, terminal);
      return ExitCode.OK;
    }
    if (output == null) {
      throw new UsageException("give -o DIR for the report of several runs");
    }
    PageFiles files = PageFiles.claim(output, "report");
    List<Results> all = new ArrayList<>();
    for (Path run : runs) {
      all.add(Results.read(run));
    }
    Page page = SeriesPage.of(all);
    terminal.printLines(page.findings());
    terminal.save(page, files, Map.of());
    return ExitCode.OK;
  }

  /** Writes the reports beside the results, and prints the main table and the answer. */
  static void report(Results run, Path folder, Terminal terminal) throws IOException {
    report(run, folder, folder, terminal);
  }

  private static void report(Results run, Path runFolder, Path folder, Terminal terminal)
      throws IOException {
    Page page = ReportFiles.claim(folder).write(run, runFolder);
    terminal.out().println(Table.of(RunTables.summary(run)).fitted());
    terminal.printLines(run.problems());
    terminal.printLines(Report.checked(run).stream().toList());
    if (!page.question().isBlank()) {
      terminal.printLines(List.of("", page.question().strip()));
    }
    terminal.printLines(page.findings());
    Warnings.of(run).forEach(terminal::note);
    terminal.err().println("The report is " + folder.resolve("report.html"));
  }
}
