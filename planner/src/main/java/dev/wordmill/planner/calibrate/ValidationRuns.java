package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Makes a {@link Validation}: picks a sample, calibrates on it, and runs each case. */
final class ValidationRuns {
  private static final long GENERATED_SAMPLE = 8_000_000;
  private static final long LEAST_SAMPLE = 4_000_000;
  private static final int LEAST_FACTOR = 10;
  private static final int MOST_FACTOR = 50;
  private static final double WANTED_SECONDS = 8;

  /** Three modes, each on one slot and on all. */
  private static final int MOST_CASES = 6;

  private final Setup setup;
  private final Scratch scratch;
  private final DoubleConsumer progress;
  private final List<Validation.Case> cases = new ArrayList<>();

  ValidationRuns(Setup setup, Scratch scratch, DoubleConsumer progress) {
    this.setup = setup;
    this.scratch = scratch;
    this.progress = progress;
  }

  Validation onGeneratedText() throws IOException, InterruptedException {
    String lang = requireNonNullElse(setup.job().words().lang(), "en");
    List<String> sample = generate("sample", Recipe.of(lang, GENERATED_SAMPLE, 1));
    Profile profile = calibrate(InputFiles.list(sample, setup.conf()), Calibration.SAMPLE_BYTES);
    for (CombinerMode mode : CombinerMode.values()) {
      long bytes = size(profile, mode);
      run(
          profile,
          mode,
          generate(mode.toString(), Recipe.of(lang, bytes, 2)),
          new Workload((double) bytes, 0, Store.HDFS));
    }
    return new Validation(Validation.FORMAT_VERSION, "generated " + lang, profile, cases);
  }

  Validation on(List<String> inputs) throws IOException, InterruptedException {
    InputFiles own = setup.list(inputs);
    StoredData stored = StoredData.of(own, setup.job().input(), setup.conf());
    Profile profile =
        isPlain(own)
            ? calibrate(own, sampleBytes(own.bytes()))
            : calibrate(everyTenth(own), Calibration.SAMPLE_BYTES);
    for (CombinerMode mode : CombinerMode.values()) {
      run(
          profile,
          mode,
          inputs,
          new Workload((double) own.bytes(), (double) stored.unsplittableBytes(), Store.HDFS));
    }
    return new Validation(Validation.FORMAT_VERSION, "your input", profile, cases);
  }

  private List<String> generate(String name, Recipe recipe) throws IOException {
    String folder = setup.dataFolder(scratch) + "/" + name;
    new Generator(recipe).write(folder, setup.conf(), done -> {});
    return List.of(folder);
  }

  private Profile calibrate(InputFiles sample, long limit)
      throws IOException, InterruptedException {
    return Calibration.of(sample, limit, setup, note -> {}, done -> progress.accept(done / 2));
  }

  private void run(Profile profile, CombinerMode mode, List<String> data, Workload work)
      throws IOException, InterruptedException {
    JobSettings settings = setup.job().withInputs(data).withCombiner(mode);
    for (int slots : new TreeSet<>(List.of(1, profile.cores()))) {
      progress.accept(0.5 + 0.5 * cases.size() / MOST_CASES);
      Prediction predicted = predict(profile, mode, slots, work);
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
          new Validation.Case(
              slots,
              (long) work.bytes(),
              predicted,
              run.process().wallSeconds(),
              job.shuffleBytes(),
              job.distinctWords()));
    }
  }

  /** The size of the sample for this much plain text. */
  static long sampleBytes(long bytes) {
    return Math.min(
        Calibration.SAMPLE_BYTES,
        Math.min(bytes / LEAST_FACTOR, Math.max(LEAST_SAMPLE, bytes / MOST_FACTOR)));
  }

  private boolean isPlain(InputFiles input) throws IOException {
    return input.files().isEmpty()
        || Storage.of(input.files().get(0), setup.job().input(), setup.conf()).verbatim();
  }

  /** Samples whole files, since a part of a compressed or formatted file cannot be read alone. */
  static InputFiles everyTenth(InputFiles input) throws IOException {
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

  /** The least multiple of the sample that is predicted to take long enough to time well. */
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
    return new Planner(profile, Hardware.of(profile, slots), work, Tuning.OPEN.withSlots(slots))
        .predict(mode, 1);
  }
}
