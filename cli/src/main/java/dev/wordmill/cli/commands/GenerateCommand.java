package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.ClusterOptions;
import dev.wordmill.cli.options.Converters;
import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.UsageCheck;
import dev.wordmill.cli.terminal.Progress;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Manifest;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.ByteSize;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "generate",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Write seeded text of an exact size, the same on every machine, with its manifest.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill dataset generate --lang ja --size 1GB --files 8 -o ja",
      "  wordmill dataset generate --like reviews.txt --size 10GB -o hdfs://host:8020/big",
      "  wordmill dataset generate --vocabulary 1000 --skew 0 --size 100MB -o flat"
    })
final class GenerateCommand implements Callable<Integer> {
  private static final long SAMPLE_BYTES = 64 << 20;

  @Spec CommandSpec command;

  @Option(
      names = "--lang",
      order = 1,
      paramLabel = "LANG",
      description = "en, zh, ja, th, ko or mixed.")
  @Nullable String lang;

  @Option(
      names = "--like",
      order = 2,
      paramLabel = "SAMPLE",
      description = "Scale up this text. The output holds its lines, so it is not anonymous.")
  @Nullable String like;

  @Option(
      names = "--vocabulary",
      order = 3,
      paramLabel = "N|distinct",
      description = "Draw from N words, or make every word distinct.")
  @Nullable String vocabulary;

  @Option(
      names = "--skew",
      order = 4,
      paramLabel = "EXPONENT",
      description = "The Zipf exponent for --vocabulary; 0 is uniform (default: 1).")
  double skew = Recipe.USUAL_SKEW;

  @Option(
      names = "--size",
      order = 5,
      required = true,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "The size of all the files together.")
  long size;

  @Option(
      names = "--seed",
      order = 6,
      paramLabel = "N",
      description = "Another seed gives other text (default: 1).")
  long seed = 1;

  @Option(
      names = "--files",
      order = 7,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "The number of files (default: 1).")
  int files = 1;

  @Option(
      names = {"-o", "--output"},
      order = 8,
      required = true,
      paramLabel = "DIR",
      description = "A new folder, local or a Hadoop URI.")
  String output = "";

  @Mixin InputGroup input;
  @Mixin ClusterOptions cluster;

  private final Terminal terminal;

  GenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    UsageCheck usage = new UsageCheck(command);
    UsageException.unless(
        vocabulary != null || !usage.isGiven("--skew"), "--skew needs --vocabulary");
    if (like == null) {
      usage.refuseGroup("input", "needs --like");
    }
    InputOptions options = new Settings(command).job().input();
    // Check the recipe before reading the sample, with a blank for the sample's digest.
    Recipe recipe = recipe(like == null ? null : Recipe.Like.of("", options));
    Manifest manifest;
    try (Cluster choice = cluster.open(List.of());
        Scratch scratch = Scratch.create();
        Progress progress = new Progress("generating", terminal)) {
      Generator generator;
      if (like == null) {
        generator = new Generator(recipe);
      } else {
        InputFiles source = choice.list(List.of(like), terminal.in(), options, scratch);
        Sample sample = Sample.take(source, options, SAMPLE_BYTES, choice.conf());
        sample.notes().forEach(terminal::note);
        generator =
            new Generator(
                recipe(Recipe.Like.of(Fingerprint.of(source, choice.conf()).sha256(), options)),
                sample);
      }
      manifest = generator.write(choice.resolve(output), choice.conf(), progress);
    }
    terminal
        .err()
        .println(ByteSize.format(size) + " in " + output + ", SHA-256 " + manifest.sha256());
    return ExitCode.OK;
  }

  private Recipe recipe(Recipe.@Nullable Like sample) {
    try {
      Long words = vocabulary == null ? null : Recipe.parseVocabulary(vocabulary);
      return new Recipe(
          lang == null ? null : lang.toLowerCase(Locale.ROOT),
          sample,
          words,
          words == null ? 0 : skew,
          size,
          seed,
          files);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
