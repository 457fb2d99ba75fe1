package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.BenchOptions;
import dev.wordmill.cli.options.Converters;
import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.terminal.Progress;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.bench.Bench;
import dev.wordmill.harness.bench.DryRun;
import dev.wordmill.harness.bench.MicroBench;
import dev.wordmill.harness.bench.Suite;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.JobSettings;
import dev.wordmill.planner.calibrate.Validation;
import dev.wordmill.planner.page.ValidationPage;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Figures;
import dev.wordmill.results.Results;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.results.report.ReportFiles;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.results.stats.Warnings;
import dev.wordmill.storage.OutputFile;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.ByteSize;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bench",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Time a suite of jobs, check their answers, and write results.json and the reports.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill bench combiner -o run1",
      "  wordmill bench quick --against /opt/wordmill-0.2.0 -o change",
      "  wordmill bench peers --input my.txt -o against-baselines",
      "  wordmill bench peers --jar mine=wc.jar:WordCount -o with-mine",
      "  wordmill bench micro -t icu -t kuromoji --lang ja -o jmh"
    })
public final class BenchCommand implements Callable<Integer> {

  @Spec CommandSpec command;

  @Parameters(
      arity = "0..1",
      paramLabel = "SUITE",
      description = "quick (default), combiner, standard, peers, micro, plan, or a YAML file.")
  String suite = "quick";

  @Option(
      names = "--trials",
      order = 3,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Trials for each variant (default: the suite's).")
  int trials;

  @Option(
      names = "--against",
      order = 4,
      paramLabel = "INSTALL",
      description = "Time another build in turn with this one, and compare them as 'compare' does.")
  @Nullable Path against;

  @Option(
      names = "--profile",
      order = 6,
      description = "Run each row once more under async-profiler, and write its flame graph.")
  boolean profile;

  @Option(names = "--list", order = 7, description = "Name the built-in suites, and run nothing.")
  boolean list;

  @Option(
      names = "--dry-run",
      order = 8,
      description = "Print the rows, the disk needed and about how long it takes, and run nothing.")
  boolean dryRun;

  @Mixin BenchOptions options;
  @Mixin InputGroup input;

  private final Terminal terminal;

  BenchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (list) {
      return listSuites();
    }
    // For generated text, --lang names the text, which may be "mixed", and is not passed to the
    // tokenizer.
    boolean namesText = options.inputs.isEmpty() && suite.equals(MicroBench.NAME);
    Settings settings = new Settings(command, namesText ? Set.of("lang") : Set.of());
    boolean ofJobs = !List.of(MicroBench.NAME, Validation.NAME).contains(suite);
    UsageException.unless(ofJobs || against == null, "--against needs a suite of whole jobs");
    UsageException.unless(ofJobs || !dryRun, "--dry-run needs a suite of whole jobs");
    UsageException.unless(ofJobs || !profile, "--profile needs a suite of whole jobs");
    UsageException.unless(
        !profile || against == null, "--profile takes one build; leave out --against");
    UsageException.unless(
        !profile || !command.commandLine().getParseResult().hasMatchedOption("--cluster"),
        "--profile runs only on this machine; leave out --cluster");
    if (against != null) {
      options.checkNoPrograms("--against");
    }
    if (dryRun) {
      return printDryRun(settings);
    }
    options.output(); // A missing -o is refused before any work.
    if (against != null) {
      return compareWith(Install.at(against), settings);
    }
    if (suite.equals(Validation.NAME)) {
      return validatePlanner(settings);
    }
    Results results = suite.equals(MicroBench.NAME) ? runMicro(settings) : runJobs(settings);
    ReportCommand.report(results, options.output(), terminal);
    return results.problems().isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private int listSuites() throws IOException {
    Table table = new Table("suite", "what it asks");
    for (String name : Suite.BUILT_IN) {
      table.row(name, Suite.load(name).description());
    }
    table.row(MicroBench.NAME, "How fast is each tokenizer alone, under JMH?");
    table.row(Validation.NAME, "How close are the planner's predictions on this machine?");
    terminal.out().print(table);
    return ExitCode.OK;
  }

  private int printDryRun(Settings settings) throws IOException {
    Suite jobs = Suite.load(suite);
    DryRun run;
    boolean local;
    try (Cluster cluster = options.open();
        Scratch scratch = Scratch.create()) {
      Setup setup = options.words.setup(settings, cluster);
      run =
          options
              .bench(setup, scratch)
              .dryRun(jobs.with(trials, setup.publishedTokenizers()), against != null);
      local = cluster.inProcess();
    }
    List<String> lines = new ArrayList<>(run.rows().stream().map(Variant::toString).toList());
    lines.add(
        "Rows: %s. Trials: %s. Temporary disk: about %s."
            .formatted(run.rows().size(), run.trials(), ByteSize.format(run.diskBytes())));
    lines.add(
        local
            ? "Time: very roughly %s%s."
                .formatted(
                    Figures.time(run.seconds()),
                    run.hasOwnPrograms()
                        ? ", and that of your own programs"
                        : against != null ? ", and more if rounds are added" : "")
            : "Time: not known for a cluster.");
    if (profile) {
      lines.add("--profile adds one run for each row.");
    }
    terminal.printLines(lines);
    return ExitCode.OK;
  }

  private Results runJobs(Settings settings) throws IOException, InterruptedException {
    Suite jobs = Suite.load(suite);
    try (Cluster cluster = options.open();
        Scratch scratch = Scratch.create()) {
      Setup setup = options.words.setup(settings, cluster);
      Bench bench = options.bench(setup, scratch);
      Suite chosen = jobs.with(trials, setup.publishedTokenizers());
      return profile
          ? bench.runAndProfile(chosen, options.output())
          : bench.run(chosen, options.output());
    }
  }

  private int compareWith(Install other, Settings settings)
      throws IOException, InterruptedException {
    Suite jobs = Suite.load(suite);
    List<Results> runs;
    try (Cluster cluster = options.open();
        Scratch scratch = Scratch.create()) {
      Setup setup = options.words.setup(settings, cluster);
      runs =
          options
              .bench(setup, scratch)
              .against(other, jobs.with(trials, setup.publishedTokenizers()), options.output());
    }
    ReportFiles.claim(options.output()).write(runs.get(0));
    ReportFiles.claim(options.output().resolve(Bench.AGAINST)).write(runs.get(1));
    Warnings.of(runs.get(0)).stream()
        .filter(warning -> !Warnings.ofMachine(runs.get(0)).contains(warning))
        .forEach(terminal::note); // The comparison prints the machine warnings.
    runs.get(1).problems().forEach(problem -> terminal.note("in the other build, " + problem));
    int status =
        CompareCommand.show(
            Comparison.of(runs.get(1), runs.get(0), Comparison.USUAL_THRESHOLD),
            CompareCommand.Format.TEXT,
            terminal);
    return runs.get(1).problems().isEmpty() ? status : ExitCode.SOFTWARE;
  }

  private int validatePlanner(Settings settings) throws IOException, InterruptedException {
    options.checkNoPrograms("bench plan");
    UsageException.unless(trials <= 1, "bench plan runs each case once; leave out --trials");

    PageFiles pages = PageFiles.claim(options.output(), "validation");
    OutputFile document = OutputFile.claim(options.output(), "validation.json", Validation::isIn);
    Validation validation;
    JobSettings job = options.words.single(settings);
    try (Cluster cluster = options.open();
        Progress progress = new Progress("validating", terminal)) {
      validation =
          Validation.run(
              options.inputs, options.words.setup(settings, cluster).with(job), progress);
    }

    Page page = ValidationPage.of(validation);
    terminal.print(page);
    terminal.save(page, pages, Map.of(document, Documents.toJson(validation)));
    return ExitCode.OK;
  }

  private Results runMicro(Settings settings) throws IOException, InterruptedException {
    options.checkForMicro();
    try (Cluster cluster = options.open();
        Scratch scratch = Scratch.create()) {
      Setup setup = options.words.setup(settings, cluster);
      String lang = options.inputs.isEmpty() ? options.words.lang : null;
      MicroBench micro = MicroBench.of(setup, !options.inputs.isEmpty(), lang, trials);
      return options.bench(setup, scratch).run(micro, options.output());
    }
  }
}
