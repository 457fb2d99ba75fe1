package dev.wordmill.cli.commands;

import static java.util.stream.Collectors.joining;

import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.JobGroup;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.WordGroup;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.Count;
import dev.wordmill.job.explain.Explanation;
import dev.wordmill.job.explain.Explanation.Group;
import dev.wordmill.job.explain.Explanation.MapStep;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "explain",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Show each step of the job on a small input: map, combine, group and sum.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill explain a.txt b.txt --combiner hadoop",
      "  echo 'I have a pen' | wordmill explain -"
    })
public final class ExplainCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Up to 10,000 words. Each file gets its own mapper.")
  List<String> inputs = List.of();

  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin JobGroup job;

  private final Terminal terminal;

  ExplainCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    JobSettings settings = words.single(new Settings(command));
    try (Cluster cluster = words.open(job.cluster);
        Scratch scratch = Scratch.create()) {
      List<String> files = cluster.spool(inputs, terminal.in(), scratch);
      print(Explanation.of(cluster.conf(), settings.withInputs(files)), settings.combiner());
    }
    return ExitCode.OK;
  }

  private void print(Explanation steps, CombinerMode mode) {
    PrintStream out = terminal.out();
    int number = 0;
    for (MapStep mapper : steps.mappers()) {
      out.println("Mapper " + ++number + " reads " + source(mapper));
      out.println("  map:      " + pairs(mapper.pairs()));
      out.println(
          "  combine:  "
              + (mode == CombinerMode.NONE ? "no combiner" : pairs(mapper.shuffled()))
              + "\n");
    }
    out.println(
        "With combiner %s, %s of %s pairs are shuffled.\n"
            .formatted(
                mode,
                steps.mappers().stream().mapToInt(step -> step.shuffled().size()).sum(),
                steps.mappers().stream().mapToInt(step -> step.pairs().size()).sum()));
    Table table = new Table("reducer", "word", "group", "sum");
    for (Group group : steps.groups()) {
      table.row(group.reducer(), group.word(), group.counts(), group.sum());
    }
    out.print(table);
    steps.notes().forEach(terminal::note);
  }

  private static String source(MapStep mapper) {
    return Table.printable(
        mapper.split().ranges().stream().map(ExplainCommand::describe).collect(joining(", ")));
  }

  private static String describe(FileRange range) {
    return "%s, bytes %s to %s".formatted(range.file().name(), range.start(), range.end());
  }

  private static String pairs(List<Count> pairs) {
    return pairs.stream()
        .map(pair -> "(" + Table.printable(pair.word()) + ", " + pair.count() + ")")
        .collect(joining(" "));
  }
}
