package dev.wordmill.harness.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.read.TextLines;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark suite, as its YAML file states it. A field that is left out gets its default.
 *
 * @param description the question that it asks, which opens its report
 * @param timeoutSeconds for each trial
 */
public record Suite(
    String name,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) String description,
    Integer trials,
    long seed,
    Integer timeoutSeconds,
    Map<String, Source> datasets,
    List<JobMatrix> jobs) {

  /** The suites of jobs that come with Wordmill. */
  public static final List<String> BUILT_IN = List.of("quick", "combiner", "standard", "peers");

  private static final int MOST_VARIANTS = 10_000;

  /** The dataset that stands for a user's own input. */
  static final String OWN_DATA = "input";

  /** Stands for the size of the user's own input when there is none. */
  static final long GENERATED = -1;

  private static final ObjectMapper YAML =
      YAMLMapper.builder()
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .build();

  /** A kind of generated text: a language, or a vocabulary size with a skew. */
  public record Source(
      @Nullable String lang, @Nullable String vocabulary, Double skew, Integer files) {
    public Source {
      skew = requireNonNullElse(skew, vocabulary == null ? 0.0 : Recipe.USUAL_SKEW);
      files = requireNonNullElse(files, 1);
      recipe(lang, vocabulary, skew, Long.MAX_VALUE, 0, files);
    }

    Recipe recipe(long bytes, long seed) {
      return recipe(lang, vocabulary, skew, bytes, seed, files);
    }

    private static Recipe recipe(
        @Nullable String lang,
        @Nullable String words,
        double skew,
        long bytes,
        long seed,
        int files) {
      return new Recipe(
          lang,
          null,
          words == null ? null : Recipe.parseVocabulary(words),
          skew,
          bytes,
          seed,
          files);
    }
  }

  public Suite {
    name = requireNonNullElse(name, "benchmark");
    description = requireNonNullElse(description, "").strip();
    trials = requireNonNullElse(trials, 5);
    timeoutSeconds = requireNonNullElse(timeoutSeconds, 3600);
    datasets = requireNonNullElse(datasets, Map.of());
    if (trials < 1 || trials > 1000 || timeoutSeconds < 1) {
      throw new IllegalArgumentException("trials must be 1 to 1000, and timeoutSeconds above 0");
    }
    if (jobs == null
        || jobs.isEmpty()
        || jobs.stream().anyMatch(Objects::isNull)
        || datasets.values().stream().anyMatch(Objects::isNull)) {
      throw new IllegalArgumentException(
          "jobs needs an entry, and no entry of jobs or datasets may be empty");
    }
    if (jobs.stream().mapToDouble(JobMatrix::size).sum() > MOST_VARIANTS) {
      throw new IllegalArgumentException(
          "jobs makes over " + MOST_VARIANTS + " variants; cross fewer");
    }
    for (JobMatrix entry : jobs) {
      for (String dataset : entry.datasets()) {
        if (!datasets.containsKey(dataset)
            && !dataset.equals(OWN_DATA)
            && !Recipe.LANGUAGES.contains(dataset)) {
          throw new IllegalArgumentException(
              "jobs names the dataset '"
                  + dataset
                  + "'; add it under datasets, or name one of "
                  + Recipe.LANGUAGES);
        }
      }
    }
  }

  /** A built-in suite, or a YAML file. */
  public static Suite load(String name) throws IOException {
    if (BUILT_IN.contains(name)) {
      try (InputStream in = requireNonNull(Suite.class.getResourceAsStream(name + ".yaml"))) {
        return parse(name, new String(in.readAllBytes(), UTF_8));
      }
    }
    if (!Files.exists(Path.of(name))) {
      throw new IOException(
          "the suite " + name + " is no file, nor micro, plan or one of " + BUILT_IN);
    }
    StringBuilder text = new StringBuilder();
    TextLines.forEach(
        Path.of(name), InputOptions.DEFAULT, (number, line) -> text.append(line).append('\n'));
    return parse(name, text.toString()).withControls(YAML.readTree(text.toString()).path("jobs"));
  }

  /**
   * Adds the control rows for each entry that compares combiners and leaves the shuffle and the
   * cache to their defaults. They become entries of their own, so a stored suite has them too.
   *
   * @param written the entries as the file has them, before their defaults were filled in
   */
  private Suite withControls(JsonNode written) {
    List<JobMatrix> entries = new ArrayList<>(jobs);
    for (int i = 0; i < jobs.size(); i++) {
      JsonNode entry = written.isArray() ? written.path(i) : written;
      if (!entry.hasNonNull("shuffles") && !entry.hasNonNull("chunkCache")) {
        jobs.get(i).controls().ifPresent(entries::add);
      }
    }
    return new Suite(name, description, trials, seed, timeoutSeconds, datasets, entries);
  }

  static Suite parse(Object file, String text) throws IOException {
    return parse(file, text, Suite.class);
  }

  static <T> T parse(Object file, String text, Class<T> type) throws IOException {
    try {
      T suite = text.isBlank() ? null : YAML.readValue(text, type);
      if (suite == null) {
        throw new IOException(file + " is empty; a suite needs jobs");
      }
      return suite;
    } catch (JsonProcessingException e) {
      throw Documents.explain(file, e);
    }
  }

  /**
   * Applies the command line's {@code --trials} and {@code -t}. Zero and an empty list change
   * nothing.
   */
  public Suite with(int otherTrials, List<String> tokenizers) {
    List<JobMatrix> entries =
        tokenizers.isEmpty()
            ? jobs
            : jobs.stream().map(entry -> entry.with(tokenizers, entry.slots())).toList();
    return new Suite(
        name,
        description,
        otherTrials > 0 ? otherTrials : trials,
        seed,
        timeoutSeconds,
        datasets,
        entries);
  }

  List<String> tokenizers() {
    return jobs.stream().flatMap(entry -> entry.tokenizers().stream()).toList();
  }

  Suite withoutSlots() {
    List<JobMatrix> entries =
        jobs.stream().map(entry -> entry.with(entry.tokenizers(), List.of())).toList();
    return new Suite(name, description, trials, seed, timeoutSeconds, datasets, entries);
  }

  Recipe recipe(String dataset, long bytes) {
    Source source = datasets.get(dataset);
    return source == null ? Recipe.of(dataset, bytes, seed) : source.recipe(bytes, seed);
  }

  /**
   * Expands every entry of {@code jobs} into its distinct variants.
   *
   * @param ownBytes the size of the user's input, which replaces the datasets; or {@link
   *     #GENERATED}
   */
  List<Variant> variants(long ownBytes, Target target) {
    return jobs.stream()
        .flatMap(entry -> entry.variants(ownBytes, target).stream())
        .distinct()
        .toList();
  }
}
