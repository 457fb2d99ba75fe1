package dev.wordmill.planner.calibrate;

import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.datasets.sample.Vocabulary;
import dev.wordmill.harness.bench.Machine;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.Property;
import dev.wordmill.input.internal.files.InputFiles;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.internal.ByteSize;
import dev.wordmill.job.internal.output.Scratch;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.planner.model.Costs;
import dev.wordmill.planner.model.Fit;
import dev.wordmill.planner.model.Observation;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.TextShape;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Makes a profile from short runs of the real job. */
public final class Calibration {
  public static final long SAMPLE_BYTES = 32_000_000;
  private static final long LEAST_SAMPLE = 100_000;
  private static final long TINY = 50_000;
  private static final long SMALL_FOR_EACH_CORE = 2_000_000;
  private static final long LARGEST = 1_500_000_000;

  /** How long the map phase of each mode's largest run should last. */
  private static final double LONG_RUN_SECONDS = 6;

  private final Setup setup;

  private final CalibrationInputs inputs;
  private final Scratch scratch;
  private final DoubleConsumer progress;
  private final int cores = Machine.cores();
  private int runs;

  private Calibration(
      Setup setup, CalibrationInputs inputs, Scratch scratch, DoubleConsumer progress) {
    this.setup = setup;

    this.inputs = inputs;
    this.scratch = scratch;
    this.progress = progress;
  }

  /** Calibrates for the setup's input and word options, on a sample. */
  public static Profile of(
      InputFiles input, Setup setup, Consumer<String> notes, DoubleConsumer progress)
      throws IOException, InterruptedException {
    InputOptions options = setup.job().input();
    WordRules rules = setup.job().words();
    Sample sample = Sample.take(input, options, SAMPLE_BYTES, setup.conf());
    sample.notes().forEach(notes);
    Vocabulary vocabulary = Vocabulary.of(sample, Tokenizers.load().cutter(rules));
    if (sample.bytes() < LEAST_SAMPLE || vocabulary.tokens() < 100) {
      throw new IllegalArgumentException(
          "the sample has %s of text and %s words, too little to fit; give 100KB or more, and better 10MB"
              .formatted(ByteSize.format(sample.bytes()), vocabulary.tokens()));
    }
    TextShape text = shape(input, options, sample, vocabulary, setup.conf());
    try (Scratch scratch = Scratch.create()) {
      Calibration runs =
          new Calibration(setup, new CalibrationInputs(sample, setup, scratch), scratch, progress);
      return setup.cluster().inProcess()
          ? runs.local(text, sample.bytes())
          : runs.onCluster(text, sample.bytes());
    }
  }

  private static TextShape shape(
      InputFiles input, InputOptions options, Sample sample, Vocabulary words, Configuration conf)
      throws IOException {
    double unpack = 0;
    if (sample.expansion() != 1) {
      long started = System.nanoTime(); // The first reading has warmed this one up.
      long bytes = Sample.take(input, options, SAMPLE_BYTES, conf).bytes();
      unpack = (System.nanoTime() - started) / 1e9 / (double) bytes;
    }
    List<TextShape.Growth> growth = new ArrayList<>();
    double wordBytes = 0;
    for (double bytes = sample.bytes() / 16.0; bytes < 1e17; bytes *= 2) {
      double distinct = words.distinctAt(bytes);
      wordBytes = Math.max(wordBytes, distinct * words.wordBytesAt(distinct));
      growth.add(new TextShape.Growth(bytes, distinct, wordBytes));
    }
    return new TextShape(
        sample.expansion(),
        unpack,
        (double) StoredData.of(input, options, conf).unsplittableBytes(),
        (double) words.tokens() / (double) sample.bytes(),
        words.tokenBytes(),
        words.topShare(),
        growth);
  }

  private Profile local(TextShape text, long sampleBytes) throws IOException, InterruptedException {
    Map<CombinerMode, Costs> costs = new EnumMap<>(CombinerMode.class);
    double solo = 0;
    // Tiny runs show the fixed costs of a job and of a task, which all the modes share.
    List<Observation> fixed =
        List.of(
            observe(CombinerMode.IN_MAPPER, TINY, cores, 1),
            observe(CombinerMode.IN_MAPPER, TINY, cores, 16));
    for (CombinerMode mode : CombinerMode.values()) {
      boolean sums = mode == CombinerMode.IN_MAPPER;
      List<Observation> all = new ArrayList<>(fixed);
      long bytes = SMALL_FOR_EACH_CORE * cores;
      Observation small = observe(mode, bytes, cores, 1);
      if (sums && small.mapSeconds() < 2) {
        // Past the compiler's time.
        bytes *= (long) (16 / (1 + 4 * small.mapSeconds() * small.mapSeconds()) + 2);
        small = observe(mode, bytes, cores, 1);
      }
      all.add(small);
      if (sums) {
        // More pairs for the same bytes sets the two costs apart.
        all.add(observe(mode, bytes, cores, 8));
      }
      double warm = Math.max(small.mapSeconds() / 4, small.mapSeconds() - 0.7);
      bytes = Math.min(LARGEST, bytes * (long) Math.max(2, Math.min(32, LONG_RUN_SECONDS / warm)));
      all.add(observe(mode, bytes, cores, 1));
      Costs fitted = Fit.costs(all);
      costs.put(mode, fitted);
      solo += cores == 1 ? 1 : Fit.soloSpeed(fitted, observe(mode, bytes / cores, 1, 1));
    }
    return new Profile(
        Profile.FORMAT_VERSION,
        runs + " local runs on a sample of " + ByteSize.format(sampleBytes) + " and text like it",
        tokenizer(),
        true,
        1,
        cores,
        Machine.memoryBytes(),
        sampleBytes,
        solo / costs.size(),
        text,
        costs);
  }

  private Profile onCluster(TextShape text, long sampleBytes)
      throws IOException, InterruptedException {
    Map<CombinerMode, Costs> costs = new EnumMap<>(CombinerMode.class);
    for (CombinerMode mode : CombinerMode.values()) {
      long bytes = mode == CombinerMode.IN_MAPPER ? 128_000_000 : 32_000_000;
      CountRun run = run(job(mode, bytes).withSplitSize(bytes).withReducers(1), 0);
      JobReport job = run.require();
      costs.put(
          mode,
          ClusterJob.inOneWave(job.counters(), job.mapTasks(), run.process().wallSeconds())
              .costs());
    }
    Configuration conf = setup.conf();
    long memory = Property.NODE_MEMORY_MB.number(conf, -1);
    int vcores = (int) Property.NODE_VCORES.number(conf, -1);
    return new Profile(
        Profile.FORMAT_VERSION,
        runs
            + " runs on the cluster, on a sample of "
            + ByteSize.format(sampleBytes)
            + " and text like it",
        tokenizer(),
        false,
        setup.cluster().nodes(),
        vcores > 0 ? vcores : cores,
        memory > 0 ? memory << 20 : Machine.memoryBytes(),
        sampleBytes,
        1,
        text,
        costs);
  }

  private Observation observe(CombinerMode mode, long bytes, int slots, int waves)
      throws IOException, InterruptedException {
    CountRun run =
        run(job(mode, bytes).withSplitSize(waves > 1 ? bytes / slots / waves + 200 : 0), slots);
    JobReport job = run.require();
    double later = job.shuffleSeconds() + job.reduceSeconds();
    double shuffled = job.counters().getOrDefault(TaskCounter.REDUCE_INPUT_RECORDS.name(), 0L);
    return new Observation(
        slots,
        job.mapTasks(),
        (double) job.textBytes(),
        (double) job.mapOutputRecords(),
        (mode == CombinerMode.IN_MAPPER ? (double) job.mapOutputRecords() : shuffled)
            + (double) job.distinctWords(),
        run.process().wallSeconds() - job.mapSeconds() - later,
        job.mapSeconds(),
        later);
  }

  /** Locally: two tiny runs, two more for in-mapper, and each mode's small, large and solo ones. */
  private int mostRuns() {
    int modes = CombinerMode.values().length;
    return setup.cluster().inProcess() ? 4 + modes * (cores == 1 ? 2 : 3) : modes;
  }

  private String tokenizer() {
    return setup.publishedName(setup.job().words().tokenizer());
  }

  /** It has no input options, as it reads text that has been through them. */
  private JobSettings job(CombinerMode mode, long bytes) throws IOException {
    return JobSettings.of(setup.job().words(), List.of(inputs.of(bytes))).withCombiner(mode);
  }

  private CountRun run(JobSettings job, int slots) throws IOException, InterruptedException {
    progress.accept((double) runs++ / mostRuns());
    return CountRun.of(
        Install.own(), setup, job, CountRun.slots(slots), null, Duration.ofHours(1), scratch);
  }
}
