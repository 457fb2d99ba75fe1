package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.JobGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.WordGroup;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.datasets.sample.CorpusStatistics;
import dev.wordmill.job.JobSettings;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Figures;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.ByteSize;
import dev.wordmill.text.ScriptMix;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "profile",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Show an input's scripts, words, distinct words, and Zipf and Heaps fits.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill dataset profile books/ --json"})
final class ProfileCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "As for count.")
  List<String> inputs = List.of();

  @Option(names = "--json", order = 1, description = "Print JSON.")
  boolean json;

  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin JobGroup job;

  private final Terminal terminal;

  ProfileCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    JobSettings settings = words.single(new Settings(command));
    CorpusStatistics profile;
    try (Cluster cluster = words.open(job.cluster);
        Scratch scratch = Scratch.create()) {
      profile =
          CorpusStatistics.of(
              settings.withInputs(cluster.spool(inputs, terminal.in(), scratch)), cluster.conf());
    }
    profile.notes().forEach(terminal::note);
    terminal
        .out()
        .print(json ? Documents.toJson(profile) : table(profile, settings.words().tokenizer()));
    return ExitCode.OK;
  }

  private static Table table(CorpusStatistics profile, String tokenizer) {
    String size =
        "%s as stored, %s of text"
            .formatted(ByteSize.format(profile.bytes()), ByteSize.format(profile.textBytes()));
    return new Table("size", size)
        .row("scripts", ScriptMix.describe(profile.scripts()))
        .row("words", Figures.of((double) profile.tokens()) + " (" + tokenizer + ")")
        .row("distinct words", Figures.of((double) profile.distinctWords()))
        .row("Zipf exponent", Figures.of(profile.zipfExponent()))
        .row("Heaps exponent", Figures.of(profile.heapsExponent()));
  }
}
