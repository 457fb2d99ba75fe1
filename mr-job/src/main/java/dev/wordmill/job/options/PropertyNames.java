package dev.wordmill.job.options;

import dev.wordmill.storage.Property;
import dev.wordmill.text.Message;
import dev.wordmill.text.UsageException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.hadoop.conf.Configuration;

/** Knows every {@code wordmill.*} property, so that none is set in vain. */
public final class PropertyNames {
  static final String PREFIX = "wordmill.";

  /** An option of the job jar that is about the output, and so no part of the settings. */
  static final String OVERWRITE = "overwrite";

  /** Wordmill sets these for its own tasks, so they are never suggested. */
  private static final String FOR_TASKS = PREFIX + "task.";

  private PropertyNames() {}

  /** Whether a property stands for an option of {@code count}, as it does for the job jar. */
  public static boolean isOption(String key) {
    return options().anyMatch(key::equals);
  }

  private static Stream<String> options() {
    return Stream.concat(Stream.of(JobOption.values()).map(JobOption::key), Stream.of(OVERWRITE))
        .map(PREFIX::concat);
  }

  private static Stream<String> all() {
    return Stream.concat(options(), WordmillProperty.ALL.stream().map(Property::key));
  }

  /** Checks each property of a configuration. */
  public static void check(Configuration conf) {
    conf.forEach(property -> check(property.getKey()));
  }

  /**
   * Refuses a property that is meant for Wordmill and is none of its own.
   *
   * @throws UsageException with the nearest right one
   */
  public static void check(String key) {
    if (!key.regionMatches(true, 0, PREFIX, 0, PREFIX.length()) || all().anyMatch(key::equals)) {
      return;
    }
    String given = key.toLowerCase(Locale.ROOT);
    // A name that was cut short is nearer than its distance says.
    String name = given.substring(PREFIX.length());
    String nearest =
        all()
            .filter(known -> !known.startsWith(FOR_TASKS))
            .min(
                Comparator.comparing((String known) -> name.length() < 4 || !known.contains(name))
                    .thenComparing(
                        known -> LevenshteinDistance.getDefaultInstance().apply(given, known)))
            .orElseThrow();
    throw new UsageException("there is no property %s; did you mean %s?".formatted(key, nearest));
  }

  /** A note for each property of a configuration that only the job jar heeds, unless it runs. */
  public static List<String> unheeded(Configuration conf) {
    return JobOptions.style(conf) == Message.Style.JOB_JAR
        ? List.of()
        : Property.under(conf, PREFIX).keySet().stream()
            .filter(name -> isOption(PREFIX + name))
            .map(
                name ->
                    "the configuration sets %s%s, which only the job jar reads; here, the option --%2$s decides"
                        .formatted(PREFIX, name))
            .toList();
  }
}
