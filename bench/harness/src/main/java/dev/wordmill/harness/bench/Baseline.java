package dev.wordmill.harness.bench;

import dev.wordmill.baselines.DuckDb;
import dev.wordmill.baselines.Textbook;
import dev.wordmill.baselines.TextbookIcu;
import dev.wordmill.baselines.TextbookJob;
import dev.wordmill.baselines.TextbookMapred;
import dev.wordmill.baselines.TextbookSplit;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.cluster.LocalCluster;
import dev.wordmill.cluster.NamelessUser;
import dev.wordmill.cluster.Submission;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.split.SplitProperty;
import dev.wordmill.job.options.SpeedProperties;
import dev.wordmill.results.Variant;
import dev.wordmill.storage.FileProperty;
import dev.wordmill.storage.Locations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The other programs that Wordmill is timed against (its peers), and how each is configured. Each
 * has the Wordmill tokenizer whose counts it must match, and the combiner mode that its rows show.
 */
enum Baseline {
  TEXTBOOK(Textbook.class, "whitespace", "hadoop", false),
  TEXTBOOK_TUNED(Textbook.class, "whitespace", "hadoop", true),
  TEXTBOOK_HASHMAP(Textbook.class, "whitespace", "in-mapper", true),
  TEXTBOOK_MAPRED(TextbookMapred.class, "whitespace", "hadoop", true),
  TEXTBOOK_SPLIT(TextbookSplit.class, "whitespace", "none", true),
  TEXTBOOK_ICU(TextbookIcu.class, "icu", "hadoop", true),
  TEXTBOOK_ICU_HASHMAP(TextbookIcu.class, "icu", "in-mapper", true),
  DUCKDB(DuckDb.class, "whitespace", "own", true);

  private final String tokenizer;
  private final String combiner;
  final Class<?> program;

  /** Whether it gets Wordmill's JVM flags, class-data archive and Hadoop settings. */
  final boolean tuned;

  Baseline(Class<?> program, String tokenizer, String combiner, boolean tuned) {
    this.program = program;
    this.tokenizer = tokenizer;
    this.combiner = combiner;
    this.tuned = tuned;
  }

  static Baseline named(String name) {
    return Stream.of(values())
        .filter(baseline -> baseline.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no program '"
                        + name
                        + "'; choose wordmill or one of "
                        + List.of(values())));
  }

  Variant variant(String dataset, long bytes) {
    String shuffle = this == DUCKDB ? combiner : Variant.HADOOP;
    return new Variant(
        toString(), dataset, bytes, tokenizer, combiner, shuffle, false, 0, 1, Map.of());
  }

  /** Why it cannot count with the setup's options on this machine, or null if it can. */
  @Nullable String obstacle(Setup setup) {
    if (this != DUCKDB && (NamelessUser.IS_CURRENT || !Submission.hostResolves())) {
      return "a plain Hadoop job needs a passwd entry, and a host name that resolves";
    }
    if (setup.job().input().fields().size() > 1
        || setup.files().getOrDefault("--stopwords", List.of()).size() > 1) {
      return "they take only one field and one word list";
    }
    List<String> known =
        this == DUCKDB ? List.of("--field", "--lowercase", "--stopwords") : List.of();
    for (String option : options(setup)) {
      if (!known.contains(option.split("=", 2)[0])) {
        return "they cannot do " + option.split("=", 2)[0];
      }
    }
    return this == DUCKDB && !Files.exists(Install.own().duckDbJar())
        ? "DuckDB's driver is not at " + Install.own().duckDbJar()
        : null;
  }

  private static List<String> options(Setup setup) {
    return setup.arguments(setup.published()).stream()
        .filter(option -> !option.startsWith(Setup.PLUGINS))
        .toList();
  }

  /**
   * The Hadoop properties that affect its speed. A tuned job gets Wordmill's values, and one split
   * for each map slot. The user's {@code -D} overrides both.
   */
  Map<String, String> settings(Setup setup, long inputBytes) {
    if (this == DUCKDB) {
      return Map.of();
    } else if (!tuned) {
      return SpeedProperties.of(setup.conf());
    }
    LocalCluster local = (LocalCluster) setup.cluster().forJob();
    local.tune(inputBytes);
    SplitProperty.SPLIT_MIN.offer(local.conf(), inputBytes / local.slots() + 1);
    SplitProperty.SPLIT_MAX.offer(local.conf(), inputBytes / local.slots() + 1);
    return SpeedProperties.of(local.conf());
  }

  /** Its {@link #settings}, and the other properties that a job in this scratch folder needs. */
  Map<String, String> properties(Setup setup, long inputBytes, Path scratch) {
    Map<String, String> properties = new LinkedHashMap<>(settings(setup, inputBytes));
    properties.put(JobProperty.TEMPORARY_FOLDER.key(), scratch.toString());
    properties.put(JobProperty.STAGING_FOLDER.key(), scratch.toString());
    if (tuned) {
      String poll = Long.toString(setup.cluster().pollInterval().toMillis());
      properties.put(FileProperty.LOCAL_FILE_SYSTEM_UNCACHED.key(), "true");
      properties.put(JobProperty.MAPS.key(), Integer.toString(Machine.cores()));
      properties.put(JobProperty.COMPLETION_POLL.key(), poll);
      properties.put(JobProperty.PROGRESS_POLL.key(), poll);
    }
    properties.putAll(setup.cluster().address().properties());
    return properties;
  }

  List<String> arguments(Setup setup, InputFiles input, Path output, Path scratch) {
    List<String> arguments = new ArrayList<>(options(setup));
    if (this != DUCKDB) {
      arguments.add("-D" + TextbookJob.HASH_MAP + "=" + combiner.equals(Variant.IN_MAPPER));
      properties(setup, input.bytes(), scratch)
          .forEach((key, value) -> arguments.add("-D" + key + "=" + value));
    }
    input.files().forEach(file -> arguments.add(Locations.describe(file.path())));
    arguments.add(output.toString());
    return arguments;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
