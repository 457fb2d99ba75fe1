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
import java.util.function.IntConsumer;

/** Runs a calibration's trials: on the sample while it lasts, and beyond that on text like it. */
final class TrialRuns implements Trial.Timer {
  /** Enough to imitate; more only takes longer. */
  private static final long MODEL_BYTES = 12_000_000;

  /** Nobody reads these inputs' manifests. */
  private static final Recipe.Like UNNAMED = Recipe.Like.of("", InputOptions.DEFAULT);

  /** Added to a split, so that no task is left a few bytes of its own. */
  private static final long SLACK = 200;

  private final Sample sample;
  private final Setup setup;
  private final Scratch scratch;
  private final IntConsumer progress;
  private final String folder;
  private final Set<Long> made = new HashSet<>();
  private int count;

  TrialRuns(Sample sample, Setup setup, Scratch scratch, IntConsumer progress) throws IOException {
    this.sample = sample;
    this.setup = setup;
    this.scratch = scratch;
    this.progress = progress;
    folder = setup.dataFolder(scratch);
  }

  int count() {
    return count;
  }

  @Override
  public CountRun run(Trial trial) throws IOException, InterruptedException {
    progress.accept(count++);
    // It has no input options, as it reads text that has been through them.
    JobSettings job =
        JobSettings.of(
                setup.job().words(), Collections.nCopies(trial.copies(), input(trial.bytes())))
            .withCombiner(trial.mode())
            .withShuffle(trial.shuffle())
            .withReducers(1);
    if (trial.slots() == 0) {
      job = job.withSplitSize(2 * trial.allBytes() + (1 << 20));
    } else if (trial.tasks() > trial.slots()) {
      job = job.withSplitSize(trial.allBytes() / trial.tasks() + SLACK);
    }
    return CountRun.of(
        Install.own(),
        setup,
        job,
        CountRun.slots(trial.slots()),
        null,
        Duration.ofHours(1),
        scratch);
  }

  /** The name of a file of about this size. A folder that is named twice would count once. */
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
