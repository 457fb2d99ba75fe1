package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.Converters;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Results;
import dev.wordmill.results.report.ComparisonPage;
import dev.wordmill.results.stats.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Compare two runs; exit 1 on a regression, other answers or an incomplete candidate.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill compare before after --threshold 5",
      "  wordmill compare before after --format markdown"
    })
public final class CompareCommand implements Callable<Integer> {

  @Parameters(index = "0", paramLabel = "BASELINE_DIR", description = "The earlier run.")
  Path baseline = Path.of("");

  @Parameters(index = "1", paramLabel = "CANDIDATE_DIR", description = "The run to judge.")
  Path candidate = Path.of("");

  @Option(
      names = "--threshold",
      order = 1,
      paramLabel = "PERCENT",
      converter = Converters.Percent.class,
      description = "How much slower a row may be (default: 10).")
  double threshold = Comparison.USUAL_THRESHOLD;

  /** The forms in which a comparison is printed. */
  enum Format {
    TEXT,
    MARKDOWN,
    JSON
  }

  @Option(
      names = "--format",
      order = 2,
      paramLabel = "text|markdown|json",
      description = "How to print; markdown suits a comment on a pull request (default: text).")
  Format format = Format.TEXT;

  @Option(names = "--json", order = 3, description = "The same as --format json.")
  boolean json;

  @Option(
      names = "--strict",
      order = 4,
      description = "Also exit 1 if the comparison is inconclusive.")
  boolean strict;

  private final Terminal terminal;

  CompareCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Comparison comparison =
        Comparison.of(Results.read(baseline), Results.read(candidate), threshold);
    int status = show(comparison, json ? Format.JSON : format, terminal);
    return strict && comparison.unjudged() > 0 ? ExitCode.SOFTWARE : status;
  }

  /** Prints a comparison, and returns its exit status. */
  static int show(Comparison comparison, Format format, Terminal terminal) throws IOException {
    switch (format) {
      case JSON -> {
        terminal.out().print(Documents.toJson(comparison));
        terminal.err().println(comparison.conclusion());
      }
      case MARKDOWN -> terminal.out().print(ComparisonPage.of(comparison).markdown());
      case TEXT -> {
        terminal.out().println(Table.of(ComparisonPage.rows(comparison)).fitted());
        terminal.printLines(ComparisonPage.notes(comparison));
        terminal.printLines(comparison.warnings());

        terminal.printLines(comparison.problems());
        terminal.out().println(comparison.conclusion());
      }
    }
    return comparison.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
