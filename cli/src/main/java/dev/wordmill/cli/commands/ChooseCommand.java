package dev.wordmill.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.chooser.page.ChoicePage;
import dev.wordmill.chooser.verdict.Choice;
import dev.wordmill.cli.options.ClusterOptions;
import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.WordGroup;
import dev.wordmill.cli.terminal.Progress;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.datasets.gold.GoldFile;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.results.Documents;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    name = "choose",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Try the tokenizers on a sample of your text, and recommend one for each language.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill choose reviews/",
      "  wordmill choose export.csv --field text --gold ja.conllu --gold th.txt -o page",
      "  wordmill choose reviews/ -t bpe:o200k -t bpe:cl100k"
    })
public final class ChooseCommand implements Callable<Integer> {
  private static final long SAMPLE_BYTES = 1_000_000;

  /** The sample is drawn from this much input, because an export may be sorted by language. */
  private static final long READ_BYTES = 64_000_000;

  private static final String PAGE = "choose";

  @Spec CommandSpec command;

  @Parameters(
      paramLabel = "SAMPLE",
      description = "Inputs of any size, as for count (default: the gold text).")
  List<String> samples = List.of();

  @Option(
      names = "--gold",
      order = 1,
      paramLabel = "FILE",
      description =
          "True words to score against: CoNLL-U, or lines with spaces, tabs or | between words. Repeat it for several languages.")
  List<Path> gold = List.of();

  @Option(
      names = {"-o", "--output"},
      order = 2,
      paramLabel = "DIR",
      description = "Write choose.html and choose.md there too.")
  @Nullable Path output;

  @Option(names = "--json", order = 3, description = "Print JSON.")
  boolean json;

  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin ClusterOptions cluster;

  private final Terminal terminal;

  ChooseCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    UsageException.unless(!samples.isEmpty() || !gold.isEmpty(), "give a SAMPLE, or --gold FILE");
    Settings settings = new Settings(command);
    InputOptions options = settings.job().input();
    // With a SAMPLE, --encoding applies to the sample and not to the gold files.
    InputOptions goldOptions =
        samples.isEmpty() ? options : InputOptions.DEFAULT.withLenient(options.lenient());
    Map<String, List<Sentence>> sentences = new LinkedHashMap<>();
    for (Path file : gold) {
      sentences.put(file.toString(), GoldFile.read(file, goldOptions));
    }
    PageFiles pages = output == null ? null : PageFiles.claim(output, PAGE);
    Choice choice;
    String count;
    try (Cluster where = words.open(cluster);
        Progress progress = new Progress("measuring", terminal)) {
      Setup setup = words.setup(settings, where);
      Stream<String> lines =
          (samples.isEmpty() ? asSample(sentences) : sample(where, options))
              .thinned(SAMPLE_BYTES)
              .lines();
      choice = Choice.of(new Choice.Question(lines.toList(), sentences, setup), progress);
      count = choice.command(setup, samples);
    }
    show(choice, count, pages);
    return ExitCode.OK;
  }

  private static Sample asSample(Map<String, List<Sentence>> gold) {
    List<byte[]> lines =
        gold.values().stream()
            .flatMap(List::stream)
            .map(sentence -> (sentence.text() + "\n").getBytes(UTF_8))
            .toList();
    return new Sample(lines, 0, List.of());
  }

  private Sample sample(Cluster where, InputOptions options) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      Sample sample =
          Sample.take(
              where.list(samples, terminal.in(), options, scratch),
              options,
              READ_BYTES,
              where.conf());
      sample.notes().forEach(terminal::note);
      if (sample.unseen() > 0.1) {
        terminal.note(
            "the sample is from the start of files that cannot be split, so a language that is only in the other %.0f%% is missed"
                .formatted(100 * sample.unseen()));
      }
      return sample;
    }
  }

  private void show(Choice choice, String count, @Nullable PageFiles pages) throws IOException {
    Page page = ChoicePage.of(choice, count);
    if (json) {
      terminal
          .out()
          .print(Documents.toJson(((ObjectNode) Documents.toTree(choice)).put("command", count)));
    } else {
      terminal.print(page);
    }
    if (pages != null) {
      terminal.save(page, pages, Map.of());
    }
  }
}
