package dev.wordmill.planner.calibrate;

import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.job.JobSettings;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.PlainLocalFileSystem;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.DoubleConsumer;

/**
 * Runs calibration jobs in fresh processes. An input up to the sample's size is cut from the
 * sample, and a larger one is generated to resemble it.
 */
final class CalibrationRunner implements CalibrationJob.Runner {
  /** The generator learns from this much of the sample; more would only take longer. */
  private static final long MODEL_BYTES = 12_000_000;

  /** A placeholder for the sample's name, since these inputs' manifests are never read. */
  private static final Recipe.Like UNNAMED = Recipe.Like.of("", InputOptions.DEFAULT);

  /** Added to the split size, so that a remainder of a few bytes gets no task of its own. */
  private static final long SLACK = 200;

  private final Sample sample;
  private final Setup setup;
  private final Scratch scratch;
  private final int expectedRuns;
  private final DoubleConsumer progress;
  private final String folder;
  private final Set<Long> made = new HashSet<>();
  private int count;

  CalibrationRunner(
      Sample sample, Setup setup, Scratch scratch, int expectedRuns, DoubleConsumer progress)
      throws IOException {
    this.sample = sample;
    this.setup = setup;
    this.scratch = scratch;
    this.expectedRuns = expectedRuns;
    this.progress = progress;
    folder = setup.dataFolder(scratch);
  }

  int count() {
    return count;
  }

  @Override
  public CountRun run(CalibrationJob spec) throws IOException, InterruptedException {
    progress.accept(Math.min(0.99, (double) count / expectedRuns));
    count++;
    // The input options are left out, since the sample is already decoded.
    JobSettings job =
        JobSettings.of(setup.job().words(), Collections.nCopies(spec.copies(), input(spec.bytes())))
            .withCombiner(spec.mode())
            .withShuffle(spec.shuffle())
            .withReducers(1);
    if (spec.slots() == 0) {
      job = job.withSplitSize(2 * spec.allBytes() + (1 << 20));
    } else if (spec.tasks() > spec.slots()) {
      job = job.withSplitSize(spec.allBytes() / spec.tasks() + SLACK);
    }
    return CountRun.of(
        Install.own(),
        setup,
        job,
        CountRun.slots(spec.slots()),
        null,
        Duration.ofHours(1),
        scratch);
  }

  /**
   * Makes a file of about this size, once, and returns its name. It is a file since a folder that
   * is named twice would be read only once.
   */
  private String input(long bytes) throws IOException {
    String name =
        bytes > sample.bytes()
            ? folder + "/like-" + bytes + "/" + Generator.fileName(0)
            : folder + "/slice-" + bytes;
    if (!made.add(bytes)) {
      return name;
    }
    if (bytes > sample.bytes()) {
      new Generator(new Recipe(null, UNNAMED, null, 0, bytes, 1, 1), sample.thinned(MODEL_BYTES))
          .write(folder + "/like-" + bytes, setup.conf(), done -> {});
      return name;
    }
    var path = Locations.resolve(name, setup.conf());
    try (OutputStream out = PlainLocalFileSystem.orOther(path, setup.conf()).create(path)) {
      sample.thinned(bytes).writeTo(out);
    }
    return name;
  }
}
