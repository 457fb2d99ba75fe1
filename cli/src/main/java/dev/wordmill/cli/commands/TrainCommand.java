package dev.wordmill.cli.commands;

import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.datasets.gold.GoldFile;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.datasets.train.Training;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.read.WordLists;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.results.Figures;
import dev.wordmill.storage.OutputFile;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.training.ModelTrainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Train a model for -t pointwise:MODEL on text whose words are marked.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill train reviews.conllu --words products.txt -o reviews.model"})
public final class TrainCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "GOLD",
      description = "CoNLL-U, or a sentence a line with spaces, tabs or | between its words.")
  List<Path> files = List.of();

  @Option(
      names = {"-o", "--output"},
      required = true,
      order = 1,
      paramLabel = "MODEL",
      description = "The file to write.")
  Path output = Path.of("");

  @Option(
      names = "--words",
      order = 2,
      paramLabel = "LIST",
      description = "Further words for the model to know, one a line.")
  List<Path> lists = new ArrayList<>();

  private final Terminal terminal;

  TrainCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    OutputFile model = OutputFile.claim(output, ModelTrainer::isModel);
    List<Sentence> gold = new ArrayList<>();
    for (Path file : files) {
      gold.addAll(GoldFile.read(file, InputOptions.DEFAULT));
    }
    List<String> words = new ArrayList<>();
    for (Path list : lists) {
      words.addAll(WordLists.read(JobOptions.rereadable(list)));
    }
    Training training = Training.of(gold, words, Tokenizers.load());
    model.write(training.model());
    terminal
        .out()
        .printf(
            "Held-out F1 is %s (%s to %s) on %s sentences, where icu has %s.%n",
            Figures.points(training.score().f1()),
            Figures.points(training.score().f1Low()),
            Figures.points(training.score().f1High()),
            training.heldOut(),
            Figures.points(training.icu().f1()));
    terminal.out().printf("The model in %s was then trained on all %s.%n", output, gold.size());
    return ExitCode.OK;
  }
}
