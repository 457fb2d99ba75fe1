package dev.wordmill.harness.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.process.CountRun;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times one variant in a process of its own, and digests its output. */
final class TrialRunner {
  private final Install install;
  private final PeerRunner peers;
  private final UserProgramRunner userPrograms;
  private final List<UserProgram> programs;
  private final Setup setup;
  private final Target target;
  private final Duration timeout;
  private final int nodes;
  private final Consumer<String> notes;

  TrialRunner(
      Install install,
      Setup setup,
      Target target,
      List<UserProgram> programs,
      Duration timeout,
      Scratch scratch,
      Consumer<String> notes)
      throws IOException {
    this.install = install;
    peers = new PeerRunner(setup, timeout, scratch);
    userPrograms = new UserProgramRunner(setup, peers, timeout, scratch);
    this.programs = programs;
    this.setup = setup;
    this.target = target;
    this.timeout = timeout;
    nodes = setup.cluster().nodes();
    this.notes = notes;
  }

  Trial run(Variant variant, int round, List<String> inputs)
      throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      Path output = scratch.path().resolve("counts");
      CountRun run = start(variant, inputs, output, Map.of(), scratch);
      Child process = run.process();
      if (!process.succeeded()) {
        return failure(variant, round, process, "exit status " + process.status());
      }
      if (variant.byOwnProgram()
          && programOf(variant).namesOutput()
          && ForeignCounts.isEmpty(output)) {
        // A pipeline has the status of its last command, so it can "succeed" without reading
        // anything.
        return failure(variant, round, process, "it wrote no output");
      }
      Map<Metric, Double> values = measure(variant, run);
      Path counts =
          variant.byOwnProgram() ? ForeignCounts.sort(output, scratch, setup.conf()) : output;
      String digest = counts == null ? "" : digest(counts, values);
      Map<String, Double> byId = new LinkedHashMap<>();
      values.values().removeIf(value -> value.isNaN());
      values.forEach((metric, value) -> byId.put(metric.id(), value));
      JobReport report = run.report();
      return new Trial(
          variant,
          round,
          Trial.Status.OK,
          "",
          byId,
          report == null ? Map.of() : report.counters(),
          settings(variant, report),
          digest);
    }
  }

  /** Runs a variant outside the trials, with more variables in its JVM's environment. */
  Child runUntimed(Variant variant, List<String> inputs, Map<String, String> variables)
      throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      return start(variant, inputs, scratch.path().resolve("counts"), variables, scratch).process();
    }
  }

  private CountRun start(
      Variant variant,
      List<String> inputs,
      Path output,
      Map<String, String> variables,
      Scratch scratch)
      throws IOException, InterruptedException {
    if (variant.byWordmill()) {
      return runWordmill(variant, inputs, output, variables, scratch);
    }
    return new CountRun(
        variant.byOwnProgram()
            ? userPrograms.run(programOf(variant), inputs, output, variables, scratch)
            : peers.run(Baseline.named(variant.program()), inputs, output, variables, scratch),
        null);
  }

  private UserProgram programOf(Variant variant) {
    return programs.stream()
        .filter(one -> one.name().equals(variant.program()))
        .findFirst()
        .orElseThrow();
  }

  private boolean isShellCommand(Variant variant) {
    return variant.byOwnProgram() && programOf(variant) instanceof UserProgram.Command;
  }

  /** An error message may name private files, so it is shown to the user and not stored. */
  private Trial failure(Variant variant, int round, Child process, String outcome) {
    if (process.timedOut()) {
      return Trial.failed(
          variant, round, Trial.Status.TIMED_OUT, "after " + timeout.toSeconds() + " s");
    }
    if (round != Schedule.WARM_UP) {
      notes.accept(variant + ": " + process.lastError());
    }
    return Trial.failed(variant, round, Trial.Status.FAILED, outcome);
  }

  private CountRun runWordmill(
      Variant variant,
      List<String> inputs,
      Path output,
      Map<String, String> variables,
      Scratch scratch)
      throws IOException, InterruptedException {
    JobSettings job =
        setup
            .forTokenizer(variant.tokenizer())
            .withInputs(inputs)
            .withCombiner(CombinerMode.parse(variant.combiner()))
            .withShuffle(ShuffleMode.valueOf(variant.shuffle().toUpperCase(Locale.ROOT)))
            .withReducers(variant.reducers());
    Map<String, String> properties = new LinkedHashMap<>(CountRun.slots(variant.slots()));
    properties.put(WordmillProperty.CHUNK_CACHE.key(), Boolean.toString(variant.chunkCache()));
    properties.putAll(variant.properties());
    return CountRun.of(install, setup, job, properties, output, variables, timeout, scratch);
  }

  private Map<String, String> settings(Variant variant, @Nullable JobReport report) {
    if (report != null) {
      return report.settings();
    } else if (isShellCommand(variant)) {
      return Map.of();
    }
    Baseline like =
        variant.byOwnProgram() ? Baseline.TEXTBOOK_TUNED : Baseline.named(variant.program());
    return like.settings(setup, variant.bytes());
  }

  private Map<Metric, Double> measure(Variant variant, CountRun run) {
    Child process = run.process();
    double speed = variant.bytes() / 1e6 / process.wallSeconds();
    Map<Metric, Double> values = new EnumMap<>(Metric.class);
    values.put(Metric.WALL, process.wallSeconds());
    values.put(Metric.THROUGHPUT, speed);
    values.put(Metric.CPU, process.cpuSeconds());
    // The peak is that of one process, which for a command would be only its shell.
    values.put(
        Metric.PEAK_MEMORY, isShellCommand(variant) ? Double.NaN : process.peakMemoryBytes());
    values.put(Metric.LOAD, Machine.load());
    values.put(Metric.STOLEN, process.stolenSeconds());
    values.put(Metric.OTHER_CORES, target.otherCores(process));
    JobReport job = run.report();
    if (job != null && !job.counters().isEmpty()) {
      values.put(Metric.THROUGHPUT_PER_CORE, speed / (job.slots() > 0 ? job.slots() : nodes));
      values.put(Metric.CPU, job.slots() > 0 ? process.cpuSeconds() : job.cpuSeconds());
      values.put(Metric.PEAK_MEMORY, (double) job.peakMemoryBytes());
      values.put(Metric.GC, job.gcSeconds());
      values.put(Metric.MAP, job.mapSeconds());
      values.put(Metric.SHUFFLE, job.shuffleSeconds());
      values.put(Metric.REDUCE, job.reduceSeconds());
      values.putAll(run.parts());
      values.put(Metric.SHUFFLE_BYTES, (double) job.shuffleBytes());
    }
    return values;
  }

  /** Digests the counts in byte order. The empty word is left out, and counted apart. */
  private String digest(Path output, Map<Metric, Double> values) throws IOException {
    MessageDigest digest = Fingerprint.digest();
    long[] distinctAndEmpty = new long[2];
    new Counts(Locations.of(output), setup.conf())
        .forEach(
            (word, start, end, count) -> {
              if (start == end) {
                distinctAndEmpty[1] = count;
              } else {
                distinctAndEmpty[0]++;
                digest.update(word, start, end - start);
                digest.update(("\t" + count + "\n").getBytes(UTF_8));
              }
            });
    values.put(Metric.DISTINCT_WORDS, (double) distinctAndEmpty[0]);
    values.put(Metric.EMPTY_WORDS, (double) distinctAndEmpty[1]);
    return Fingerprint.of(digest).sha256();
  }
}
