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
import dev.wordmill.tokenizers.Tokenizers;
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
    Reading reading = Reading.of(input, options, limit, conf);
    Sample sample = Sample.take(input, options, limit, conf);
    sample.notes().forEach(notes);
    boolean spread =
        sample.unseen() < 0.5
            && (double) input.bytes() * reading.expansion() > 2.0 * (double) sample.bytes();
    MeasuredText text =
        MeasuredText.of(
            sample,
            spread,
            reading,
            StoredData.of(input, options, conf).unsplittableBytes(),
            Tokenizers.load().cutter(setup.job().words()));
    boolean local = setup.cluster().inProcess();
    try (Scratch scratch = Scratch.create()) {
      TrialRuns runs =
          new TrialRuns(
              sample,
              setup,
              scratch,
              done ->
                  progress.accept(
                      Math.min(
                          0.99,
                          (double) done
                              / (local
                                  ? LocalCalibration.USUAL_RUNS
                                  : ClusterCalibration.USUAL_RUNS))));
      Measured measured =
          local
              ? new LocalCalibration(runs, Machine.cores(), text.shape().tokensPerByte())
                  .measure(Machine.memoryBytes())
              : ClusterCalibration.measure(runs, setup.cluster());
      return measured.profile(
          "%s %s on a sample of %s and text like it"
              .formatted(
                  runs.count(),
                  local ? "local runs" : "runs on the cluster,",
                  ByteSize.format(sample.bytes())),
          words(setup),
          JobJar.bytesFor(
              setup.job(), setup.registry(), input, conf, Install.own().jobJar(), scratch.path()),
          text);
    }
  }

  /** The tokenizer and the options that say what is counted, with no path. */
  private static String words(Setup setup) {
    return Stream.of(
            List.of(setup.publishedName(setup.job().words().tokenizer())),
            JobOptions.arguments(setup.published()),
            setup.files().keySet())
        .flatMap(Collection::stream)
        .collect(joining(" "));
  }
}
