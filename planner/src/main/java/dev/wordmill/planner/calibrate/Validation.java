package dev.wordmill.planner.calibrate;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.results.Documents;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * The result of {@code bench plan}, which checks the planner: it calibrates on a sample, predicts
 * larger jobs, and only then runs them.
 */
public record Validation(int formatVersion, String input, Profile profile, List<Case> cases) {
  public static final String NAME = "plan";

  static final int FORMAT_VERSION = 2;

  /** A prediction, beside what the run then gave. Its {@code inside} is stored, but derived. */
  @JsonIgnoreProperties(value = "inside", allowGetters = true)
  public record Case(
      int slots,
      long bytes,
      Prediction predicted,
      double wallSeconds,
      long shuffleBytes,
      long distinctWords) {
    public double timeError() {
      return predicted.wallSeconds() / wallSeconds - 1;
    }

    public boolean isInside() {
      return predicted.wallSecondsLow() <= wallSeconds
          && wallSeconds <= predicted.wallSecondsHigh();
    }
  }

  public static Validation read(Path file) throws IOException {
    return Documents.read(file, Validation.class, FORMAT_VERSION, Validation::migrate);
  }

  /** Whether a file is a validation, of any format. */
  public static boolean isIn(Path file) {
    return Documents.holds(file, Validation.class, FORMAT_VERSION, Validation::migrate);
  }

  /** Format 1 had only local runs, and no range for the distinct words. */
  private static void migrate(ObjectNode validation) {
    if (validation.get("profile") instanceof ObjectNode profile) {
      Profile.migrate(profile);
    }
    for (JsonNode predicted : validation.findParents("storageBytes")) {
      ((ObjectNode) predicted)
          .put("distinctWordsFactor", 1.0)
          .put("remoteBytes", 0)
          .put(
              "nodeStorageBytes",
              predicted.path("storageBytes").asLong() + predicted.path("scratchBytes").asLong());
    }
  }

  /**
   * Calibrates on a tenth to a fiftieth of the user's inputs, or on generated text if there are
   * none.
   */
  public static Validation run(List<String> inputs, Setup setup, DoubleConsumer progress)
      throws IOException, InterruptedException {
    UsageException.unless(
        setup.cluster().inProcess(),
        "bench plan checks plans for this machine; leave out --cluster");
    UsageException.unless(
        !inputs.isEmpty() || setup.job().input().equals(InputOptions.DEFAULT),
        "generated text is plain UTF-8; give --input, or leave out --field and --encoding");
    try (Scratch scratch = Scratch.create()) {
      ValidationRuns runs = new ValidationRuns(setup, scratch, progress);
      return inputs.isEmpty() ? runs.onGeneratedText() : runs.on(inputs);
    }
  }
}
