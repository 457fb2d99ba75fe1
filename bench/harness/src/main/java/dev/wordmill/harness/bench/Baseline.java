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

/** The peers, and what each is given. */
enum Baseline {
  TEXTBOOK(Textbook.class, "whitespace", "hadoop", false),
  TEXTBOOK_TUNED(Textbook.class, "whitespace", "hadoop", true),
  TEXTBOOK_HASHMAP(Textbook.class, "whitespace", "in-mapper", true),
  TEXTBOOK_MAPRED(TextbookMapred.class, "whitespace", "hadoop", true),
  TEXTBOOK_SPLIT(TextbookSplit.class, "whitespace", "none", true),
  TEXTBOOK_ICU(TextbookIcu.class, "icu", "hadoop", true),
  TEXTBOOK_ICU_HASHMAP(TextbookIcu.class, "icu", "in-mapper", true),
  DUCKDB(DuckDb.class, "whitespace", "own", true);

  final String tokenizer;
  final String combiner;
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

  String shuffle() {
    return this == DUCKDB ? combiner : Variant.HADOOP;
  }

  /** Why it cannot do the setup's work, or null if it can. */
  @Nullable String obstacle(Setup setup) {
    if (!setup.cluster().inProcess()) {
      return "baselines run only on this machine";
    }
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
   * The properties that bear on its speed. A tuned job has Wordmill's, and a split for each slot.
   * The user's win.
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

  List<String> arguments(Setup setup, InputFiles input, Path output, Path scratch) {
    List<String> arguments = new ArrayList<>(options(setup));
    if (this != DUCKDB) {
      Map<String, Object> properties = new LinkedHashMap<>(settings(setup, input.bytes()));
      properties.put(JobProperty.TEMPORARY_FOLDER.key(), scratch);
      properties.put(JobProperty.STAGING_FOLDER.key(), scratch);
      properties.put(TextbookJob.HASH_MAP, combiner.equals(Variant.IN_MAPPER));
      if (tuned) {
        properties.put(FileProperty.LOCAL_FILE_SYSTEM_UNCACHED.key(), true);
        properties.put(JobProperty.MAPS.key(), Machine.cores());
        properties.put(
            JobProperty.COMPLETION_POLL.key(), setup.cluster().pollInterval().toMillis());
        properties.put(JobProperty.PROGRESS_POLL.key(), setup.cluster().pollInterval().toMillis());
      }
      properties.putAll(setup.cluster().address().properties());
      properties.forEach((key, value) -> arguments.add("-D" + key + "=" + value));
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
