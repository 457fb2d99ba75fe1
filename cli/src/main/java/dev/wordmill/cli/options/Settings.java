package dev.wordmill.cli.options;

import dev.wordmill.input.read.WordLists;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOption;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.text.Choices;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gathers the job's settings from a command's options, each of which is named after a setting. */
public final class Settings {
  /** The mixin fields whose options are settings. */
  private static final Set<String> GROUPS = Set.of("input", "words", "job", "list");

  private final JobSettings job;
  private final Map<String, List<Path>> files = new TreeMap<>();

  /** The settings of the options that were given, with the default tokenizer and no inputs. */
  public Settings(CommandSpec command) throws IOException {
    this(command, Set.of());
  }

  /**
   * The same, ignoring the options in {@code leftOut}, which mean something else to this command.
   */
  public Settings(CommandSpec command, Set<String> leftOut) throws IOException {
    JobSettings settings = JobSettings.of(WordRules.of(WordRules.DEFAULT_TOKENIZER), List.of());
    for (OptionSpec option : declaredInGroups(command)) {
      String name = option.longestName().substring("--".length());
      JobOption setting = JobOption.named(name).orElse(null);
      if (setting != null
          && setting != JobOption.TOKENIZER
          && !leftOut.contains(name)
          && new UsageCheck(command).isGiven(option.longestName())) {
        try {
          settings =
              setting.set(
                  settings,
                  setting.isWordList() ? readLists(option) : asStrings(option.getValue()));
        } catch (IllegalArgumentException e) {
          throw new UsageException(String.valueOf(e.getMessage()), e);
        }
      }
    }
    job = settings;
  }

  private static List<String> asStrings(Object value) {
    List<?> values = value instanceof List<?> list ? list : List.of(value);
    return values.stream().map(Choices::spell).toList();
  }

  private List<String> readLists(OptionSpec option) throws IOException {
    List<Path> lists = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (Path given : option.<List<Path>>getValue()) {
      Path list = JobOptions.rereadable(given);
      lists.add(list);
      words.addAll(WordLists.read(list));
    }
    files.put(option.longestName(), lists);
    return words;
  }

  private static List<OptionSpec> declaredInGroups(CommandSpec command) {
    List<OptionSpec> options = new ArrayList<>();
    for (Map.Entry<String, CommandSpec> mixin : command.mixins().entrySet()) {
      options.addAll(
          GROUPS.contains(mixin.getKey())
              ? mixin.getValue().options()
              : declaredInGroups(mixin.getValue()));
    }
    return options;
  }

  public JobSettings job() {
    return job;
  }

  /** The files that word lists came from, by their option. */
  Map<String, List<Path>> files() {
    return files;
  }
}
