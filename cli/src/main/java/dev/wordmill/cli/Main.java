package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import dev.wordmill.cli.commands.BenchCommand;
import dev.wordmill.cli.commands.ChooseCommand;
import dev.wordmill.cli.commands.CompareCommand;
import dev.wordmill.cli.commands.CountCommand;
import dev.wordmill.cli.commands.DatasetCommand;
import dev.wordmill.cli.commands.ExplainCommand;
import dev.wordmill.cli.commands.PlanCommand;
import dev.wordmill.cli.commands.ReportCommand;
import dev.wordmill.cli.commands.ReproduceCommand;
import dev.wordmill.cli.commands.TokenizeCommand;
import dev.wordmill.cli.commands.TokenizersCommand;
import dev.wordmill.cli.commands.TrainCommand;
import dev.wordmill.cli.terminal.Failures;
import dev.wordmill.cli.terminal.HadoopLog;
import dev.wordmill.cli.terminal.Notes;
import dev.wordmill.cli.terminal.StandardOutput;
import dev.wordmill.job.internal.cluster.WarmUp;
import dev.wordmill.job.internal.hadoop.NamelessUser;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code wordmill} command. A subcommand prints results to {@code System.out} and messages to
 * {@code System.err}, both UTF-8, and throws to fail: see {@link Failures}.
 */
@Command(
    name = "wordmill",
    description = "Counts words with one Hadoop MapReduce job, and measures that job.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill count books/ --top 20",
      "  wordmill choose reviews.txt",
      "  wordmill bench quick -o run1",
      "  wordmill plan sample.txt --size 40TB --deadline 1h",
      "",
      "'wordmill COMMAND --help' describes a command."
    })
public final class Main {
  /** In the order of the help. */
  private static final List<Map.Entry<String, Class<?>>> COMMANDS =
      List.of(
          entry("count", CountCommand.class),
          entry("explain", ExplainCommand.class),
          entry("tokenizers", TokenizersCommand.class),
          entry("tokenize", TokenizeCommand.class),
          entry("choose", ChooseCommand.class),
          entry("train", TrainCommand.class),
          entry("dataset", DatasetCommand.class),
          entry("bench", BenchCommand.class),
          entry("report", ReportCommand.class),
          entry("compare", CompareCommand.class),
          entry("reproduce", ReproduceCommand.class),
          entry("plan", PlanCommand.class));

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = 1001,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private boolean verbose;

  Main() {}

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      order = 1000,
      description = "Show Hadoop's log and stack traces.")
  void setVerbose(boolean verbose) {
    if (verbose) {
      this.verbose = true;
      HadoopLog.show();
    }
  }

  public static void main(String[] args) {
    System.setOut(new PrintStream(new StandardOutput(), true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    // picocli would load these classes for converters and closures that no option uses.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    NamelessUser.logIn();
    if (args.length > 1
        && args[0].equals("count")
        && Collections.disjoint(List.of(args), List.of("-h", "--help"))) {
      WarmUp.start();
    }
    if (lostCharacters(args)) {
      Notes.print(
          "an argument is not valid %s; set LANG to your terminal's locale, and install that"
              .formatted(System.getProperty("sun.jnu.encoding")));
      System.exit(ExitCode.USAGE);
    }
    System.exit(commandLine(args).execute(args));
  }

  /** The JVM puts U+FFFD for bytes that it cannot decode. Linux shows whether it was typed. */
  private static boolean lostCharacters(String[] args) {
    if (!String.join("", args).contains("\uFFFD")) {
      return false;
    }
    try {
      return !Files.readString(Path.of("/proc/self/cmdline")).contains("\uFFFD");
    } catch (IOException notUtf8) {
      return true;
    }
  }

  /** The parser for these arguments. Describing a command is slow, so it has only those needed. */
  static CommandLine commandLine(String... args) {
    Main main = new Main();
    CommandLine line = new CommandLine(main);
    var named =
        COMMANDS.stream().filter(one -> args.length > 0 && one.getKey().equals(args[0])).toList();
    for (var command : named.isEmpty() ? COMMANDS : named) {
      line.addSubcommand(command.getKey(), command.getValue());
    }
    return line.setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100)
        .setParameterExceptionHandler((e, given) -> Failures.wrongUsage(e))
        .setExecutionStrategy(parsed -> Failures.guard(parsed, main.verbose));
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"wordmill " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
