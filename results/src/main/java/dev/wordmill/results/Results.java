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
 * @param options the input and word options of every trial, but for those that name files
 * @param fileDigests the SHA-256 of each plug-in and word list, by its option
 * @param plannedTrials how many trials the complete run has
 * @param trials in the order in which they ran
 */
public record Results(
    int formatVersion,
    JsonNode suite,
    List<String> options,
    Map<String, List<String>> fileDigests,
    Environment environment,
    List<Dataset> datasets,
    int plannedTrials,
    List<Trial> trials,
    List<MicroResult> micro) {

  public static final int FORMAT_VERSION = 1;
  public static final String FILE_NAME = "results.json";

  /** Reads the results in a folder, or the file itself. */
  public static Results read(Path path) throws IOException {
    Path file = Files.isRegularFile(path) ? path : path.resolve(FILE_NAME);
    return Documents.read(file, Results.class, FORMAT_VERSION);
  }

  public void write(Path folder) throws IOException {
    Documents.write(folder.resolve(FILE_NAME), this);
  }

  public Results with(List<Trial> all) {
    return new Results(
        formatVersion,
        suite,
        options,
        fileDigests,
        environment,
        datasets,
        plannedTrials,
        all,
        micro);
  }

  public String name() {
    return suite.path("name").asText("benchmark");
  }

  /** Every variant that has a good trial, with those trials, in the variants' order. */
  public List<Row> rows() {
    Map<Variant, List<Trial>> byVariant = new TreeMap<>(Variant.ORDER);
    for (Trial trial : trials) {
      if (trial.status() == Trial.Status.OK) {
        byVariant.computeIfAbsent(trial.variant(), variant -> new ArrayList<>()).add(trial);
      }
    }
    return byVariant.entrySet().stream().map(e -> new Row(e.getKey(), e.getValue())).toList();
  }

  /** Trials that did not succeed, and answers that differ where they must agree, a line each. */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    Map<String, Trial> firstAnswers = new HashMap<>();
    for (Trial trial : trials) {
      if (trial.status() != Trial.Status.OK) {
        problems.add(trial.variant() + " " + trial.status() + ": " + trial.message());
        continue;
      }
      Trial first = firstAnswers.computeIfAbsent(trial.variant().question(), question -> trial);
      if (!first.digest().equals(trial.digest())) {
        problems.add(trial.variant() + " gives other counts than " + first.variant());
      }
    }
    return problems.stream().distinct().toList();
  }
}
