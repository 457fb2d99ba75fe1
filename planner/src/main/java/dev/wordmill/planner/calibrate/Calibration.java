package dev.wordmill.planner.calibrate;

import static java.util.stream.Collectors.joining;

import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.harness.bench.Machine;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.jar.JobJar;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.ByteSize;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Makes a profile from short runs of the real job. */
public final class Calibration {
  public static final long SAMPLE_BYTES = 32_000_000;

  private Calibration() {}

  /**
   * Calibrates for the setup's input and word options, on up to {@code limit} bytes of an input's
   * text.
   */
  public static Profile of(
      InputFiles input, long limit, Setup setup, Consumer<String> notes, DoubleConsumer progress)
      throws IOException, InterruptedException {
    InputOptions options = setup.job().input();
    Configuration conf = setup.conf();
    DecodingCost decoding = DecodingCost.of(input, options, limit, conf);
    Sample sample = Sample.take(input, options, limit, conf);
    sample.notes().forEach(notes);
    boolean spread =
        sample.unseen() < 0.5
            && (double) input.bytes() * decoding.expansion() > 2.0 * (double) sample.bytes();
    TextEstimate text =
        TextEstimate.of(
            sample,
            spread,
            decoding,
            StoredData.of(input, options, conf).unsplittableBytes(),
            setup.registry().cutter(setup.job().words()));
    try (Scratch scratch = Scratch.create()) {
      CalibrationRunner runner;
      FittedCosts costs;
      String runs;
      if (setup.cluster().inProcess()) {
        runner =
            new CalibrationRunner(sample, setup, scratch, LocalCalibrator.EXPECTED_RUNS, progress);
        costs =
            new LocalCalibrator(runner, Machine.cores(), text.statistics().tokensPerByte())
                .measure(Machine.memoryBytes());
        runs = "local runs";
      } else {
        runner =
            new CalibrationRunner(
                sample, setup, scratch, ClusterCalibrator.EXPECTED_RUNS, progress);
        costs = ClusterCalibrator.measure(runner, setup.cluster());
        runs = "runs on the cluster,";
      }
      return costs.profile(
          "%s %s on a sample of %s and text like it"
              .formatted(runner.count(), runs, ByteSize.format(sample.bytes())),
          words(setup),
          JobJar.bytesFor(
              setup.job(), setup.registry(), input, conf, Install.own().jobJar(), scratch.path()),
          text);
    }
  }

  /** The tokenizer and the word options as a profile records them, with no paths. */
  private static String words(Setup setup) {
    return Stream.of(
            List.of(setup.publishedName(setup.job().words().tokenizer())),
            JobOptions.arguments(setup.published()),
            setup.files().keySet())
        .flatMap(Collection::stream)
        .collect(joining(" "));
  }
}
