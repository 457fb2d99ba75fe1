package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.Converters;
import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.JobGroup;
import dev.wordmill.cli.options.ListGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.WordGroup;
import dev.wordmill.cli.terminal.CountFormat;
import dev.wordmill.cli.terminal.Progress;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.cluster.history.HistoryFiles;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.SortOrder;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.results.Documents;
import dev.wordmill.storage.OutputFile;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.Purpose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "count",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Count words, and print word<TAB>count lines in the words' byte order.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill count books/ --top 20 --lowercase",
      "  wordmill count 'logs/*.gz' -t whitespace -o counts",
      "  wordmill count reviews.jsonl --field text --format csv > words.csv",
      "  wordmill count lake/ --field text --by lang --top 100",
      "  wordmill count big.txt --combiner none --stats run.json --top 1"
    })
public final class CountCommand implements Callable<Integer> {
  private static final int MAX_GROUPS_SHOWN = 200;

  @Spec CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A file, folder, glob or Hadoop URI, or - for standard input.")
  List<String> inputs = List.of();

  @Option(
      names = {"-o", "--output"},
      order = 1,
      paramLabel = "DIR",
      description =
          "Write part-r-NNNNN and _SUCCESS to a new folder; print only with --top or --format.")
  @Nullable String output;

  @Option(
      names = "--overwrite",
      order = 2,
      description = "Replace an earlier job's output, once this job has succeeded.")
  boolean overwrite;

  @Option(
      names = "--top",
      order = 3,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Print only the N most frequent words, or those of each group.")
  int top;

  @Option(
      names = "--format",
      order = 4,
      paramLabel = "tsv|csv|json",
      description = "How to print (default: tsv).")
  @Nullable CountFormat format;

  @Option(
      names = "--stats",
      order = 5,
      paramLabel = "FILE",
      description = "Write the job's sizes, times and counters as JSON.")
  @Nullable Path stats;

  @Option(
      names = "--save-history",
      order = 6,
      paramLabel = "FILE",
      description = "Keep a cluster job's .jhist file, for 'wordmill plan --history'.")
  @Nullable Path history;

  @Mixin ListGroup list;
  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin JobGroup job;

  private final Terminal terminal;

  CountCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    UsageException.unless(!overwrite || output != null, "--overwrite needs -o DIR");
    OutputFile statsFile = claim(stats, CountCommand::holdsStats);
    OutputFile historyFile = claim(history, HistoryFiles::isHistory);
    UsageException.unless(
        top == 0 || output != null || list.sort != SortOrder.WORD,
        "--top prints the most frequent first; leave out --sort word");
    JobSettings given = words.single(new Settings(command));
    // --top needs no sort of all the words.
    JobSettings settings = top > 0 && output == null ? given.withSort(SortOrder.WORD) : given;
    try (Cluster cluster = words.open(job.cluster)) {
      UsageException.unless(
          history == null || !cluster.inProcess(), "--save-history needs --cluster");
      UsageException.unless(
          output == null
              || (top == 0 && format == null)
              || JobProperty.OUTPUT_SEPARATOR.get(cluster.conf(), "\t").equals("\t"),
          "--top and --format cannot read an output that has another separator than the tab; leave out one or the other");
      JobReport report =
          run(cluster, settings.withInputs(inputs.stream().map(cluster::resolve).toList()));
      if (statsFile != null) {
        statsFile.write(Documents.toJson(report));
      }
      report.notes().forEach(terminal::note);
      if (words.registry().get(settings.words().tokenizer()).purpose() == Purpose.MODEL_TOKENS) {
        printTokens(report.groups());
      }
      terminal.err().println(report.summary());
      if (historyFile != null) {
        HistoryFiles.fetch(report.jobId(), cluster.conf(), historyFile);
      }
    }
    return ExitCode.OK;
  }

  /** Prints each group's total, which is what users of a language model's tokenizer want most. */
  private void printTokens(List<JobReport.Group> groups) {
    if (groups.size() > MAX_GROUPS_SHOWN) {
      terminal.note("--stats FILE gives the tokens of each group");
    } else if (!groups.isEmpty()) {
      Table table = new Table("group", "tokens");
      groups.forEach(
          group -> table.row(group.group(), String.format(Locale.ROOT, "%,d", group.tokens())));
      terminal.err().print(table);
    }
  }

  /** Whether --stats wrote the file. The map has defaults for fields that older releases lacked. */
  private static boolean holdsStats(Path file) {
    return Documents.holds(
        file,
        JobReport.class,
        Map.of(
            "mapCpuSeconds",
            0,
            "shuffle",
            ShuffleMode.HADOOP,
            "settings",
            Map.of(),
            "cluster",
            Map.of(),
            "partSeconds",
            Map.of(),
            "groups",
            List.of()));
  }

  private @Nullable OutputFile claim(@Nullable Path file, OutputFile.Kind kind) throws IOException {
    List<Path> others =
        Stream.concat(inputs.stream(), Stream.ofNullable(output)).map(Path::of).toList();
    return file == null ? null : OutputFile.claim(file, kind).apartFrom(others);
  }

  private JobReport run(Cluster cluster, JobSettings settings)
      throws IOException, InterruptedException {
    try (Progress progress = new Progress("counting", terminal)) {

      JobRunner runner =
          new JobRunner(cluster.conf())
              .withStandardInput(terminal.in())
              .onNews(progress::interrupt);
      if (terminal.isInteractive()) {
        runner.onProgress(progress);
      }
      if (output == null) {
        return runner.count(settings, counts -> print(counts, settings, progress));
      }
      return runner.writeTo(
          settings,
          cluster.resolve(output),
          overwrite,
          counts -> {
            if (top > 0 || format != null) {
              print(counts, settings, progress);
            }
          });
    }
  }

  private void print(Counts counts, JobSettings settings, Progress progress) throws IOException {
    progress.close();
    CountFormat form = Objects.requireNonNullElse(format, CountFormat.TSV);
    if (top > 0) {
      form.printTop(top, counts, settings.input().isGrouped(), terminal.bytes());
    } else {
      form.print(counts, settings.input().isGrouped(), terminal.bytes());
    }
  }
}
