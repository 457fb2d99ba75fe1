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
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.NamelessUser;
import dev.wordmill.cluster.WarmUp;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code wordmill} command. A subcommand prints to its {@link Terminal}, and throws to fail:
 * see {@link Failures}.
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
  /** The subcommands, in the order in which --help lists them. */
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

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      order = 1000,
      description = "Show Hadoop's log and stack traces.")
  boolean verbose;

  Main() {}

  public static void main(String[] args) {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = new FileOutputStream(FileDescriptor.err);
    // picocli would load these classes for converters and closures that no option uses.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    NamelessUser.logIn();
    if (args.length > 1
        && args[0].equals("count")
        && Collections.disjoint(List.of(args), List.of("-h", "--help"))) {
      WarmUp.start();
    }
    // The JVM cannot tell whether one stream alone is a terminal, so the launcher does.
    Terminal terminal = new Terminal(System.in, out, err, Boolean.getBoolean("wordmill.terminal"));
    if (hasUndecodableArgument(args)) {
      terminal.note(
          "an argument is not valid %s; set LANG to your terminal's locale, and install that"
              .formatted(System.getProperty("sun.jnu.encoding")));
      System.exit(ExitCode.USAGE);
    }
    System.exit(run(List.of(args), terminal));
  }

  /**
   * Runs one command line on these streams, which it leaves open, and returns its exit status.
   *
   * <p>Relative paths and scratch folders are the JVM's. A command that starts processes or ships
   * the job jar finds the install by the system property {@code wordmill.home}, which is only read.
   */
  public static int run(
      List<String> arguments, InputStream in, OutputStream out, OutputStream err) {
    return run(arguments, new Terminal(in, out, err));
  }

  static int run(List<String> arguments, Terminal terminal) {
    String[] args = arguments.toArray(new String[0]);
    // Hadoop finds plug-ins and a cluster's files through this loader, so a command may replace it.
    ClassLoader callers = Thread.currentThread().getContextClassLoader();
    try {
      return commandLine(terminal, args).execute(args);
    } finally {
      Thread.currentThread().setContextClassLoader(callers);
    }
  }

  /**
   * The JVM replaces argument bytes that it cannot decode with U+FFFD. On Linux, the raw command
   * line shows whether the user really typed that character.
   */
  private static boolean hasUndecodableArgument(String[] args) {
    if (!String.join("", args).contains("\uFFFD")) {
      return false;
    }
    try {
      return !Files.readString(Path.of("/proc/self/cmdline")).contains("\uFFFD");
    } catch (IOException notUtf8) {
      return true;
    }
  }

  /**
   * Builds the parser. picocli's reflection over a subcommand is slow, so if the first argument
   * names one, only that one is added.
   */
  public static CommandLine commandLine(Terminal terminal, String... args) {
    Main main = new Main();
    CommandLine line = new CommandLine(main, new Factory(terminal));
    var named =
        COMMANDS.stream().filter(one -> args.length > 0 && one.getKey().equals(args[0])).toList();
    for (var command : named.isEmpty() ? COMMANDS : named) {
      line.addSubcommand(command.getKey(), command.getValue());
    }
    return line.setOut(new PrintWriter(terminal.out(), true, UTF_8))
        .setErr(new PrintWriter(terminal.err(), true, UTF_8))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100)
        .setParameterExceptionHandler((e, given) -> Failures.wrongUsage(e, terminal))
        .setExecutionStrategy(parsed -> Failures.guard(parsed, terminal, main.verbose));
  }

  /** Hands the terminal to each command or group of options whose constructor takes one. */
  private record Factory(Terminal terminal) implements IFactory {
    @Override
    public <K> K create(Class<K> type) throws Exception {
      for (Constructor<?> constructor : type.getDeclaredConstructors()) {
        if (List.of(constructor.getParameterTypes()).equals(List.of(Terminal.class))) {
          constructor.setAccessible(true);
          return type.cast(constructor.newInstance(terminal));
        }
      }
      return CommandLine.defaultFactory().create(type);
    }
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"wordmill " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
