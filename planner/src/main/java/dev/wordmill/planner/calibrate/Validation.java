package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.files.InputFile;
import dev.wordmill.input.internal.files.InputFiles;
import dev.wordmill.input.internal.read.Storage;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.internal.UsageException;
import dev.wordmill.job.internal.output.Scratch;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.results.Documents;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.Records;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Checks the planner: calibrates on a sample, predicts larger jobs, and only then runs them. */
public record Validation(int formatVersion, String input, Profile profile, List<Case> cases) {
  public static final String NAME = "plan";

  private static final int FORMAT_VERSION = 2;
  private static final long GENERATED_SAMPLE = 8_000_000;
  private static final long LEAST_SAMPLE = 4_000_000;
  private static final int LEAST_FACTOR = 10;
  private static final int MOST_FACTOR = 50;
  private static final double WANTED_SECONDS = 8;

  /** A prediction, beside what the run then gave. */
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

  /** On a tenth to a fiftieth of the user's inputs if there are any, else on generated text. */
  public static Validation run(List<String> inputs, Setup setup, DoubleConsumer progress)
      throws IOException, InterruptedException {
    Configuration conf = setup.conf();
    WordRules rules = setup.job().words();
    UsageException.unless(
        !inputs.isEmpty() || setup.job().input().equals(InputOptions.DEFAULT),
        "generated text is plain UTF-8; give --input, or leave out --field and --encoding");
    String lang = requireNonNullElse(rules.lang(), "en");
    try (Scratch scratch = Scratch.create()) {
      InputFiles own = InputFiles.list(inputs, conf);
      InputFiles sample = own;
      long limit = Calibration.SAMPLE_BYTES;
      StoredData stored = StoredData.of(own, setup.job().input(), conf);
      if (inputs.isEmpty()) {
        String name = setup.dataFolder(scratch) + "/sample";
        new Generator(Recipe.of(lang, GENERATED_SAMPLE, 1)).write(name, conf, done -> {});
        sample = InputFiles.list(List.of(name), conf);
      } else if (isPlain(own, setup)) {
        limit =
            Math.min(
                limit,
                Math.min(
                    own.bytes() / LEAST_FACTOR, Math.max(LEAST_SAMPLE, own.bytes() / MOST_FACTOR)));
      } else {
        sample = everyTenth(own);
      }
      Profile profile =
          Calibration.of(sample, limit, setup, note -> {}, done -> progress.accept(done / 2));
      List<Case> cases = new ArrayList<>();
      for (CombinerMode mode : CombinerMode.values()) {
        long bytes = inputs.isEmpty() ? size(profile, mode) : own.bytes();
        List<String> data =
            inputs.isEmpty() ? List.of(setup.dataFolder(scratch) + "/" + mode) : inputs;
        if (inputs.isEmpty()) {
          new Generator(Recipe.of(lang, bytes, 2)).write(data.get(0), conf, done -> {});
        }
        for (int slots : new TreeSet<>(List.of(1, profile.cores()))) {
          progress.accept(0.5 + cases.size() / 12.0);
          Prediction predicted =
              predict(
                  profile,
                  mode,
                  slots,
                  new Workload((double) bytes, (double) stored.unsplittableBytes(), Store.HDFS));
          JobSettings settings = setup.job().withInputs(data).withCombiner(mode);
          CountRun run =
              CountRun.of(
                  Install.own(),
                  setup,
                  settings,
                  CountRun.slots(slots),
                  null,
                  Duration.ofDays(1),
                  scratch);
          JobReport job = run.require();
          cases.add(
              new Case(
                  slots,
                  bytes,
                  predicted,
                  run.process().wallSeconds(),
                  job.shuffleBytes(),
                  job.distinctWords()));
        }
      }
      return new Validation(
          FORMAT_VERSION, inputs.isEmpty() ? "generated " + lang : "your input", profile, cases);
    }
  }

  private static boolean isPlain(InputFiles input, Setup setup) throws IOException {
    return input.files().isEmpty()
        || Storage.of(input.files().get(0), setup.job().input(), setup.conf()).verbatim();
  }

  /** A file that is compressed or in a format can only be a sample as a whole. */
  private static InputFiles everyTenth(InputFiles input) throws IOException {
    List<InputFile> files = input.files();
    if (files.size() < LEAST_FACTOR) {
      throw new IOException(
          "input that is not plain UTF-8 text is sampled by whole files; give 10 or more of like size");
    }
    return new InputFiles(
        IntStream.range(0, files.size() / LEAST_FACTOR)
            .mapToObj(i -> files.get(i * LEAST_FACTOR + LEAST_FACTOR / 2))
            .toList());
  }

  private static long size(Profile profile, CombinerMode mode) {
    int factor = LEAST_FACTOR;
    while (factor < MOST_FACTOR
        && predict(
                    profile,
                    mode,
                    profile.cores(),
                    new Workload((double) (factor * GENERATED_SAMPLE), 0, Store.HDFS))
                .wallSeconds()
            < WANTED_SECONDS) {
      factor += LEAST_FACTOR;
    }
    return factor * GENERATED_SAMPLE;
  }

  private static Prediction predict(Profile profile, CombinerMode mode, int slots, Workload work) {
    return new Planner(
            profile, Hardware.of(profile, slots), work, Records.with(Tuning.OPEN, "slots", slots))
        .predict(mode, 1);
  }
}
