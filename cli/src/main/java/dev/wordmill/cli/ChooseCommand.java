package dev.wordmill.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.datasets.Sample;
import dev.wordmill.datasets.gold.GoldFile;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.harness.choose.Choice;
import dev.wordmill.harness.choose.ChoicePage;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.run.Scratch;
import dev.wordmill.results.Documents;
import dev.wordmill.results.page.Page;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "choose",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Try the tokenizers on a sample of your text, and recommend one.",
    footerHeading = "%nExamples:%n",
    footer = {"  wordmill choose reviews/", "  wordmill choose --gold ja.conllu -o page"})
final class ChooseCommand implements Callable<Integer> {
  private static final long SAMPLE_BYTES = 1_000_000;

  @Spec CommandSpec command;

  @Parameters(
      paramLabel = "SAMPLE",
      description = "Inputs of any size, as for count (default: the gold text).")
  List<String> samples = List.of();

  @Option(
      names = "--gold",
      order = 1,
      paramLabel = "FILE",
      description = "True words to score against: CoNLL-U, or lines with spaces between words.")
  @Nullable Path gold;

  @Option(
      names = {"-o", "--output"},
      order = 2,
      paramLabel = "DIR",
      description = "Write choose.html there too.")
  @Nullable Path output;

  @Option(names = "--json", order = 3, description = "Print JSON.")
  boolean json;

  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin ClusterOptions cluster;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (samples.isEmpty() && gold == null) {
      throw new ParameterException(command.commandLine(), "give a SAMPLE, or --gold FILE");
    }
    List<WordRules> rules = words.allRules();
    List<String> names =
        words.tokenizers.isEmpty()
            ? List.of()
            : rules.stream().map(WordRules::tokenizer).distinct().toList();
    List<Sentence> sentences = gold == null ? List.of() : GoldFile.read(gold, input.options());
    Choice choice;
    try (ClusterChoice where = cluster.open(words.plugins.jars);
        Scratch scratch = Scratch.create();
        Progress progress = new Progress("measuring")) {
      Stream<String> lines =
          samples.isEmpty()
              ? sentences.stream().map(Sentence::text)
              : Sample.take(
                      where.list(samples, scratch), input.options(), SAMPLE_BYTES, where.conf())
                  .lines();
      choice =
          Choice.of(
              new Choice.Question(
                  lines.toList(), sentences, rules.get(0), names, words.plugins.jars),
              progress);
      show(choice, countCommand(choice, words.setup(input, where)));
    }
    return ExitCode.OK;
  }

  private void show(Choice choice, String count) throws IOException {
    Page page = ChoicePage.of(choice, count);
    if (json) {
      System.out.print(
          Documents.toJson(((ObjectNode) Documents.toTree(choice)).put("command", count)));
    } else {
      Pages.print(page);
    }
    if (output != null) {
      Pages.save(page, output, "choose");
    }
  }

  private String countCommand(Choice choice, Setup setup) {
    List<String> line = new ArrayList<>(List.of("wordmill", "count", "-t", choice.recommended()));
    if (choice.lang() != null) {
      line.addAll(List.of("--lang", choice.lang()));
    }
    setup.arguments().stream()
        .filter(
            option ->
                !option.matches(
                    choice.recommended().equals("regex")
                        ? "(?s)(--lang=|-D).*"
                        : "(?s)(--lang=|--pattern=|-D).*"))
        .forEach(line::add);
    samples.forEach(sample -> line.add(sample.matches("-.+") ? "./" + sample : sample));
    line.addAll(samples.isEmpty() ? List.of("INPUT") : List.of());
    return line.stream().map(ChooseCommand::quoted).collect(joining(" "));
  }

  private static String quoted(String word) {
    return word.matches("[\\w./:=+@,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
