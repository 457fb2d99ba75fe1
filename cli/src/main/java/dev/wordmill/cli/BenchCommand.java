package dev.wordmill.cli;

import static java.util.Objects.requireNonNull;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.harness.bench.MicroBench;
import dev.wordmill.harness.bench.Suite;
import dev.wordmill.harness.plan.Validation;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.run.Scratch;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Results;
import dev.wordmill.tokenizers.TokenizerProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "bench",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Time a suite of jobs, check their answers, and write results.json and the reports.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill bench quick -o run1",
      "  wordmill bench peers --input my.txt -o against-baselines",
      "  wordmill bench micro -t icu -t kuromoji --lang ja -o jmh"
    })
final class BenchCommand implements Callable<Integer> {
  private static final int JMH_ITERATIONS = 5;

  @Parameters(
      arity = "0..1",
      paramLabel = "SUITE",
      description = "quick (default), standard, peers, micro, plan, or a YAML file.")
  String suite = "quick";

  @Option(
      names = "--trials",
      order = 3,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Trials for each variant (default: the suite's).")
  int trials;

  @Mixin BenchOptions options;
  @Mixin InputGroup input;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (suite.equals(Validation.NAME)) {
      return validatePlanner();
    }
    Suite jobs = suite.equals(MicroBench.NAME) ? null : Suite.load(suite);
    Results results;
    try (ClusterChoice cluster = options.open();
        Scratch scratch = Scratch.create()) {
      Setup setup = options.words.setup(input, cluster);
      results =
          jobs == null
              ? options.micro(micro(), setup)
              : options
                  .bench(setup, cluster, scratch)
                  .run(jobs.with(trials, options.words.tokenizers), options.output);
    }
    ReportCommand.report(results, options.output);
    return results.problems().isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private int validatePlanner() throws IOException, InterruptedException {
    Files.createDirectories(options.output);
    Validation validation;
    try (ClusterChoice cluster = options.open();
        Progress progress = new Progress("validating")) {
      validation =
          Validation.run(
              options.inputs, options.words.rules(), options.words.setup(input, cluster), progress);
    }
    Documents.write(options.output.resolve("validation.json"), validation);
    Pages.print(validation.page());
    Pages.save(validation.page(), options.output, "validation");
    return ExitCode.OK;
  }

  private MicroBench micro() {
    WordGroup words = options.words;
    return new MicroBench(
        MicroBench.NAME,
        words.tokenizers.isEmpty()
            ? words.registry().all().stream().map(TokenizerProvider::name).toList()
            : words.tokenizers,
        words.lang == null
            ? Recipe.LANGUAGES
            : List.of(requireNonNull(Recipe.of(words.lang, 1, 1).lang())),
        trials > 0 ? trials : JMH_ITERATIONS);
  }
}
