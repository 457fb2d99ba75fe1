package dev.wordmill.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.UsageCheck;
import dev.wordmill.cli.options.WordGroup;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.files.StandardInput;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.DamageNotes;
import dev.wordmill.storage.Scratch;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "tokenize",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Show the words of a text, one a line; with several -t, their cuts side by side.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill tokenize \"It's 3.14, isn't it?\"",
      "  wordmill tokenize -t icu -t kuromoji -t whitespace 東京都に住んでいます",
      "  head -n 3 reviews.txt | wordmill tokenize -t icu -t auto"
    })
public final class TokenizeCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Parameters(paramLabel = "TEXT", description = "The text (default: standard input).")
  List<String> text = List.of();

  @Mixin InputGroup input;
  @Mixin WordGroup words;

  private final Map<String, WordCutter> cutters = new LinkedHashMap<>();

  private final Terminal terminal;

  TokenizeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    boolean readsInput = text.isEmpty() || text.equals(List.of("-"));
    if (!readsInput) {
      new UsageCheck(command)
          .refuseGroup(
              "input", "says how to read standard input; pipe the text in, or leave it out");
    }
    Settings settings = new Settings(command);
    for (WordRules rules : words.each(settings)) {
      cutters.put(rules.tokenizer(), words.registry().cutter(rules));
    }
    if (readsInput) {
      showStandardInput(settings.job().input());
    } else {
      print(cuts(String.join(" ", text)));
    }
    return ExitCode.OK;
  }

  private void showStandardInput(InputOptions options) throws IOException {
    Configuration conf = new Configuration(false);
    StringBuilder out = new StringBuilder();
    Scope scope = scope();
    try (Scratch scratch = Scratch.create()) {
      InputFiles files =
          InputFiles.list(
              StandardInput.spool(List.of("-"), terminal.in(), scratch.path(), conf), conf);
      try (BlockReader reader = BlockReader.of(files, options, scope, conf)) {
        for (Block block = reader.next(); block != null; block = reader.next()) {
          block.forEachPart(
              scope,
              false,
              (group, bytes, start, end) ->
                  out.append(cuts(new String(bytes, start, end - start, UTF_8))));
          print(out.toString());
          out.setLength(0);
        }
        DamageNotes.of(List.of(reader.damage())).forEach(terminal::note);
      }
    }
  }

  /**
   * The largest scope that any of the tokenizers needs, and at least a line, the unit of
   * comparison.
   */
  private Scope scope() {
    return Stream.of(Scope.RECORD, Scope.WHOLE_LINE)
        .filter(scope -> cutters.values().stream().anyMatch(cutter -> cutter.scope() == scope))
        .findFirst()
        .orElse(Scope.LINE);
  }

  private String cuts(String record) {
    StringBuilder out = new StringBuilder();
    if (cutters.size() == 1) {
      cutters.values().forEach(c -> c.words(record).forEach(word -> out.append(word).append('\n')));
    } else {
      (scope() == Scope.RECORD ? Stream.of(record) : record.lines())
          .filter(line -> !line.isBlank())
          .forEach(line -> out.append(compare(line)));
    }
    return out.toString();
  }

  private void print(String text) throws IOException {
    terminal.bytes().write(text.getBytes(UTF_8));
  }

  private String compare(String line) {
    Table table = new Table("tokenizer", "words", "cut");
    cutters.forEach(
        (name, cutter) -> {
          List<String> cut = cutter.words(line);
          table.row(name, cut.size(), String.join(" | ", cut));
        });
    return table + "\n";
  }
}
