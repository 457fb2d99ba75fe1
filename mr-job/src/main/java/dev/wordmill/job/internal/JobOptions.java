package dev.wordmill.job.internal;

import static dev.wordmill.job.internal.PropertyNames.OVERWRITE;
import static dev.wordmill.job.internal.PropertyNames.PREFIX;
import static java.util.Objects.requireNonNull;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.Property;
import dev.wordmill.input.internal.files.StandardInput;
import dev.wordmill.input.internal.read.WordLists;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.internal.output.Scratch;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.Message;
import dev.wordmill.tokenizers.internal.Records;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * {@link JobSettings} as named options, which the command line gives as {@code --NAME} and the job
 * jar as {@code -Dwordmill.NAME}. They are not listed anywhere: each component of the settings is
 * one.
 */
public final class JobOptions {
  /** The one option with several values that are not files. */
  private static final String FIELD = "field";

  /** The options that are not named after their component. */
  private static final Map<String, String> NAMES =
      Map.of("normalization", "normalize", "userWords", "user-dict", "fields", FIELD);

  /** A component of the settings, or of their component {@code group}. */
  private record Place(@Nullable RecordComponent group, RecordComponent field) {
    Record owner(JobSettings settings) {
      return group == null ? settings : (Record) requireNonNull(Records.get(settings, group));
    }
  }

  private static final Map<String, Place> PLACES = new LinkedHashMap<>();

  static {
    for (RecordComponent component : JobSettings.class.getRecordComponents()) {
      if (component.getType().isRecord()) {
        for (RecordComponent field : component.getType().getRecordComponents()) {
          PLACES.put(name(field), new Place(component, field));
        }
      } else if (!component.getName().equals("inputs")) {
        PLACES.put(name(component), new Place(null, component));
      }
    }
  }

  private JobOptions() {}

  private static String name(RecordComponent field) {
    StringBuilder name = new StringBuilder();
    for (char c : NAMES.getOrDefault(field.getName(), field.getName()).toCharArray()) {
      name.append(Character.isUpperCase(c) ? "-" : "").append(Character.toLowerCase(c));
    }
    return name.toString();
  }

  public static Set<String> names() {
    return Collections.unmodifiableSet(PLACES.keySet());
  }

  /**
   * The settings with an option's value, given as text or in its own type. Several values are a
   * list, or text with commas between them. Words are given as their files.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public static JobSettings with(JobSettings settings, String name, Object given)
      throws IOException {
    Place place = requireNonNull(PLACES.get(name), name);
    Class<?> type = place.field.getType();
    Object value = given;
    if (type == List.class) {
      List<?> values =
          given instanceof List<?> list ? list : List.of(given.toString().split("(?<!\\\\),"));
      List<String> all = new ArrayList<>();
      for (Object one : values) {
        String text = one.toString();
        text = given instanceof List ? text : text.replace("\\,", ",");
        all.addAll(
            name.equals(FIELD)
                ? List.of(text)
                : WordLists.read(
                    one instanceof Path file ? file : rereadable(Path.of(text.strip()))));
      }
      value = all;
    } else if (given instanceof String text && type != String.class) {
      value = parse(name, type, text.strip());
    }
    return set(settings, place, value);
  }

  private static JobSettings set(JobSettings settings, Place place, @Nullable Object value) {
    Record changed = Records.with(place.owner(settings), place.field.getName(), value);
    return place.group == null
        ? (JobSettings) changed
        : Records.with(settings, place.group.getName(), changed);
  }

  /** Every option's value, in a type that Java can serialize. */
  public static Map<String, @Nullable Object> values(JobSettings settings) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    PLACES.forEach(
        (name, place) -> {
          Object value = Records.get(place.owner(settings), place.field);
          values.put(name, value instanceof Charset charset ? charset.name() : value);
        });
    return values;
  }

  /** The settings that have such {@link #values}, and no inputs. */
  public static JobSettings of(Map<?, ?> values) {
    JobSettings settings = JobSettings.of(WordRules.of(""), List.of());
    for (Map.Entry<String, Place> option : PLACES.entrySet()) {
      Object value = values.get(option.getKey());
      boolean charset = option.getValue().field.getType() == Charset.class;
      settings =
          set(
              settings,
              option.getValue(),
              charset ? Charset.forName(String.valueOf(value)) : value);
    }
    return settings;
  }

  /** A word list's file or, for a pipe, a copy that lasts as long as this process. */
  public static Path rereadable(Path list) throws IOException {
    return StandardInput.isPipe(list)
        ? StandardInput.copy(list, Scratch.create().path(), WordLists.LARGEST + 1)
        : list;
  }

  private static Object parse(String name, Class<?> type, String text) {
    if (type == Charset.class) {
      return InputOptions.charset(text);
    } else if (type == long.class) {
      return ByteSize.parse(text);
    } else if (type == int.class) {
      UsageException.unless(
          text.matches("\\d{1,9}"), "%s must be a number, not '%s'".formatted(name, text));
      return Integer.valueOf(text);
    }
    List<Object> choices =
        type == boolean.class ? List.of(true, false) : List.of((Object[]) type.getEnumConstants());
    return Choices.parse(choices, text, name + " cannot be '" + text + "'");
  }

  /**
   * The arguments of {@code count} for all that is not the default, but for the tokenizer and word
   * lists.
   */
  public static List<String> arguments(JobSettings settings) {
    JobSettings defaults = JobSettings.of(WordRules.of(settings.words().tokenizer()), List.of());
    List<String> arguments = new ArrayList<>();
    PLACES.forEach(
        (name, place) -> {
          Object value = Records.get(place.owner(settings), place.field);
          if (name.equals(FIELD)) {
            settings.input().fields().forEach(field -> arguments.add("--field=" + field));
          } else if (value != null
              && !(value instanceof List)
              && !value.equals(Records.get(place.owner(defaults), place.field))) {
            arguments.add(
                "--" + name + (value instanceof Boolean ? "" : "=" + Choices.spell(value)));
          }
        });
    return arguments;
  }

  /**
   * The settings with what a user gave as {@code -Dwordmill.*}. Word lists are read from this
   * machine.
   *
   * @throws IllegalArgumentException for an unknown property or a bad value
   */
  static JobSettings fromProperties(JobSettings defaults, Configuration conf) throws IOException {
    PropertyNames.check(conf);
    JobSettings settings = defaults;
    for (Map.Entry<String, String> property : Property.under(conf, PREFIX).entrySet()) {
      String name = property.getKey();
      if (PLACES.containsKey(name)) {
        settings = with(settings, name, property.getValue());
      }
    }
    return settings;
  }

  /** Whether a user of the job jar allows an earlier output to be replaced. */
  static boolean overwrite(Configuration conf) {
    String given = Property.under(conf, PREFIX).getOrDefault(OVERWRITE, "false");
    return (Boolean) parse(OVERWRITE, boolean.class, given.strip());
  }

  /** How messages under this configuration spell options. */
  public static Message.Style style(Configuration conf) {
    return Message.Style.valueOf(
        Property.OPTION_STYLE.get(conf, Message.Style.COMMAND_LINE.name()));
  }
}
