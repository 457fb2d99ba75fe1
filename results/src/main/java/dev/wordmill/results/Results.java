package dev.wordmill.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A benchmark run, as {@code results.json} holds it.
 *
 * @param suite the suite as it was run
 * @param settings the input and word options of every trial, as the JSON of the job's settings, but
 *     for those that name files
 * @param sameWords for each tokenizer that must give the same words as another, that other
 * @param fileDigests the SHA-256 of each plug-in and word list, by its option
 * @param plannedTrials how many trials the complete run has
 * @param retriedTrials how many failed trials a resumed run has dropped, to run them again
 * @param trials in the order in which they ran
 * @param programs the user's own programs that took part
 * @param profiles one for each row, if the run was made with {@code --profile}
 * @param pairing an ID that two runs share if {@code --against} timed them in turn; else empty
 */
public record Results(
    int formatVersion,
    JsonNode suite,
    JsonNode settings,
    Map<String, String> sameWords,
    Map<String, List<String>> fileDigests,
    Environment environment,
    List<Dataset> datasets,
    int plannedTrials,
    int retriedTrials,
    List<Trial> trials,
    List<MicroResult> micro,
    List<OwnProgram> programs,
    List<CpuProfile> profiles,
    String pairing) {

  public static final int FORMAT_VERSION = 3;
  public static final String FILE_NAME = "results.json";

  /** Reads the results in a folder, or the file itself. */
  public static Results read(Path path) throws IOException {
    return Documents.read(file(path), Results.class, FORMAT_VERSION, ResultsMigration::migrate);
  }

  /** Whether a file is a run's results, of any format. */
  public static boolean isIn(Path file) {
    return Documents.holds(file, Results.class, FORMAT_VERSION, ResultsMigration::migrate);
  }

  /** The file that {@link #read} reads. */
  public static Path file(Path path) {
    return Files.isRegularFile(path) ? path : path.resolve(FILE_NAME);
  }

  public Results with(List<Trial> all) {
    return with(retriedTrials, all, micro);
  }

  public Results withMicro(List<MicroResult> all) {
    return with(retriedTrials, trials, List.copyOf(all));
  }

  public Results with(int retried, List<Trial> allTrials, List<MicroResult> allMicro) {
    return new Results(
        formatVersion,
        suite,
        settings,
        sameWords,
        fileDigests,
        environment,
        datasets,
        plannedTrials,
        retried,
        allTrials,
        allMicro,
        programs,
        profiles,
        pairing);
  }

  public Results withProfiles(List<CpuProfile> all) {
    return new Results(
        formatVersion,
        suite,
        settings,
        sameWords,
        fileDigests,
        environment,
        datasets,
        plannedTrials,
        retriedTrials,
        trials,
        micro,
        programs,
        List.copyOf(all),
        pairing);
  }

  /** This run as one of a pair, which may have planned more rounds than its suite. */
  public Results paired(String id, int planned) {
    return new Results(
        formatVersion,
        suite,
        settings,
        sameWords,
        fileDigests,
        environment,
        datasets,
        planned,
        retriedTrials,
        trials,
        micro,
        programs,
        profiles,
        id);
  }

  /** The number of jobs that have run, failed ones included, and of JMH forks. */
  public int finishedTrials() {
    return trials.size() + micro.stream().mapToInt(row -> row.mbPerSecond().size()).sum();
  }

  /**
   * How another run's environment, options, plug-ins and word lists differ, a line each. The
   * trials' own settings are not compared: a build tunes them, and they may name its classes.
   */
  public List<String> differences(Results other) {
    List<String> differences = new ArrayList<>(environment.differences(other.environment));
    if (!settings.equals(other.settings)) {
      differences.add("options: " + options() + " → " + other.options());
    }
    if (!fileDigests.equals(other.fileDigests)) {
      differences.add("files: " + fileDigests + " → " + other.fileDigests);
    }
    if (!programs.equals(other.programs)) {
      differences.add("programs: " + programs + " → " + other.programs);
    }
    return differences;
  }

  /** The settings for people to read, as in {@code [lang=ja, lowercase=true]}. */
  public List<String> options() {
    return settings
        .valueStream()
        .flatMap(JsonNode::propertyStream)
        .map(
            option ->
                option.getKey()
                    + "="
                    + (option.getValue().isArray()
                        ? option.getValue().toString()
                        : option.getValue().asText()))
        .toList();
  }

  /**
   * A key made of the input and the definition of a word. Variants with the same key must give the
   * same counts.
   */
  public String question(Variant variant) {
    return String.join(
        "/",
        variant.dataset(),
        Long.toString(variant.bytes()),
        variant.byOwnProgram()
            ? "program " + variant.program()
            : sameWords.getOrDefault(variant.tokenizer(), variant.tokenizer()));
  }

  /**
   * The run's tokenizers whose counts equal those of a row, on the same input. There are none for a
   * row that is not {@linkplain Row#isChecked checked}.
   */
  public List<String> tokenizersMatching(Row row) {
    return rows().stream()
        .filter(other -> row.isChecked() && other.digest().equals(row.digest()))
        .map(Row::variant)
        .filter(
            other ->
                !other.byOwnProgram()
                    && other.dataset().equals(row.variant().dataset())
                    && other.bytes() == row.variant().bytes())
        .map(Variant::tokenizer)
        .distinct()
        .sorted()
        .toList();
  }

  /** The question that the suite asks, or an empty text if it states none. */
  public String description() {
    return suite.path("description").asText("");
  }

  public String name() {
    return suite.path("name").asText("benchmark");
  }

  /** A row for each variant with a successful trial, sorted by variant. */
  public List<Row> rows() {
    Map<Variant, List<Trial>> byVariant = new TreeMap<>(Variant.ORDER);
    for (Trial trial : trials) {
      if (trial.succeeded()) {
        byVariant.computeIfAbsent(trial.variant(), variant -> new ArrayList<>()).add(trial);
      }
    }
    return byVariant.entrySet().stream().map(e -> new Row(e.getKey(), e.getValue())).toList();
  }

  /**
   * Trials that are missing or failed, and answers that differ where they must agree, a line each.
   */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    if (finishedTrials() < plannedTrials) {
      problems.add(
          "The run has only %s of its %s trials; the same command resumes it."
              .formatted(finishedTrials(), plannedTrials));
    }
    Map<String, Trial> firstAnswers = new HashMap<>();
    for (Trial trial : trials) {
      if (!trial.succeeded()) {
        problems.add(trial.variant() + " " + trial.status() + ": " + trial.message());
        continue;
      }
      Trial first = firstAnswers.computeIfAbsent(question(trial.variant()), question -> trial);
      if (!first.digest().equals(trial.digest())) {
        problems.add(
            trial.variant()
                + " gives other counts "
                + (trial.variant().equals(first.variant())
                    ? "from one trial to the next"
                    : "than " + first.variant()));
      }
    }
    return problems.stream().distinct().toList();
  }
}
