package dev.wordmill.job.options;

import static dev.wordmill.job.options.PropertyNames.OVERWRITE;
import static dev.wordmill.job.options.PropertyNames.PREFIX;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.files.StandardInput;
import dev.wordmill.input.read.WordLists;
import dev.wordmill.job.JobSettings;
import dev.wordmill.storage.Property;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.Choices;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;

/** Writes and reads {@link JobSettings} as the text of their {@link JobOption}s. */
public final class JobOptions {
  /**
   * The defaults. They name no tokenizer, since the command line and the job jar differ in that.
   */
  public static final JobSettings BLANK = JobSettings.of(WordRules.of(""), List.of());

  private JobOptions() {}

  /** The values of each option that is not at its default. */
  private static Map<JobOption, List<String>> given(JobSettings settings) {
    Map<JobOption, List<String>> given = new EnumMap<>(JobOption.class);
    for (JobOption option : JobOption.values()) {
      Object value = option.get(settings);
      if (value != null && !value.equals(option.get(BLANK))) {
        List<?> values = value instanceof List<?> list ? list : List.of(value);
        given.put(option, values.stream().map(Choices::spell).toList());
      }
    }
    return given;
  }

  /** All the options as one URL query string, for another process. The inputs are left out. */
  public static String encode(JobSettings settings) {
    StringJoiner query = new StringJoiner("&");
    given(settings)
        .forEach(
            (option, values) ->
                values.forEach(
                    value -> query.add(option.key() + "=" + URLEncoder.encode(value, UTF_8))));
    return query.toString();
  }

  /** The reverse of {@link #encode}. */
  public static JobSettings decode(String query) {
    Map<JobOption, List<String>> given = new EnumMap<>(JobOption.class);
    for (String pair : query.isEmpty() ? new String[0] : query.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      JobOption option =
          JobOption.named(parts[0])
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "the job jar is of another version than the program that submitted it"));
      given
          .computeIfAbsent(option, none -> new ArrayList<>())
          .add(URLDecoder.decode(parts[1], UTF_8));
    }
    JobSettings settings = BLANK;
    for (Map.Entry<JobOption, List<String>> option : given.entrySet()) {
      settings = option.getKey().set(settings, option.getValue());
    }
    return settings;
  }

  /** The options as arguments of {@code count}, without the tokenizer and the word lists. */
  public static List<String> arguments(JobSettings settings) {
    List<String> arguments = new ArrayList<>();
    given(settings)
        .forEach(
            (option, values) -> {
              if (option != JobOption.TOKENIZER && !option.isWordList()) {
                boolean flag = option.get(settings) instanceof Boolean;
                values.forEach(
                    value -> arguments.add("--" + option.key() + (flag ? "" : "=" + value)));
              }
            });
    return arguments;
  }

  /**
   * The settings with what a user gave as {@code -Dwordmill.*}. Several values have commas between
   * them. Word lists are read from this machine.
   *
   * @throws IllegalArgumentException for an unknown property or a bad value
   */
  public static JobSettings fromProperties(JobSettings defaults, Configuration conf)
      throws IOException {
    PropertyNames.check(conf);
    JobSettings settings = defaults;
    for (Map.Entry<String, String> property : Property.under(conf, PREFIX).entrySet()) {
      Optional<JobOption> option = JobOption.named(property.getKey());
      if (option.isPresent()) {
        settings = option.get().set(settings, values(option.get(), property.getValue()));
      }
    }
    return settings;
  }

  private static List<String> values(JobOption option, String property) throws IOException {
    if (!(option.get(BLANK) instanceof List)) {
      return List.of(property);
    }
    List<String> values = new ArrayList<>();
    for (String escaped : List.of(property.split("(?<!\\\\),"))) {
      String value = escaped.replace("\\,", ",");
      values.addAll(
          option.isWordList()
              ? WordLists.read(rereadable(Path.of(value.strip())))
              : List.of(value));
    }
    return values;
  }

  /** A word list's file or, for a pipe, a copy that lasts as long as this process. */
  public static Path rereadable(Path list) throws IOException {
    return StandardInput.isPipe(list)
        ? StandardInput.copy(list, Scratch.create().path(), WordLists.LARGEST + 1)
        : list;
  }

  /** Whether a user of the job jar allows an earlier output to be replaced. */
  public static boolean overwrite(Configuration conf) {
    return JobOption.flag(OVERWRITE, Property.under(conf, PREFIX).getOrDefault(OVERWRITE, "false"));
  }

  /** How messages under this configuration spell options. */
  public static Message.Style style(Configuration conf) {
    return Message.Style.valueOf(
        WordmillProperty.OPTION_STYLE.get(conf, Message.Style.COMMAND_LINE.name()));
  }
}
