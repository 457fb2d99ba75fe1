package dev.wordmill.micro;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark in a fresh JVM, and returns its raw samples. */
public final class Micro {
  /** The speed of each iteration, and the heap allocated for a word. */
  public record Samples(List<Double> mbPerSecond, double bytesPerWord) {}

  private static final TimeValue ITERATION = TimeValue.milliseconds(400);

  /** Newer JDKs warn of JMH's own use of Unsafe. */
  private static final List<String> QUIET_UNSAFE =
      Runtime.version().feature() < 23
          ? List.of()
          : List.of("--sun-misc-unsafe-memory-access=allow");

  private final int iterations;
  private final List<Path> plugins;

  public Micro(int iterations, List<Path> plugins) {
    this.iterations = iterations;
    this.plugins = plugins;
  }

  public Samples tokenizer(String name, String language) throws IOException {
    return run(
        options(TokenizerBenchmark.class).param("tokenizer", name).param("language", language));
  }

  public Samples table(long vocabulary) throws IOException {
    return run(options(TableBenchmark.class).param("vocabulary", Long.toString(vocabulary)));
  }

  private ChainedOptionsBuilder options(Class<?> benchmark) {
    return new OptionsBuilder()
        .include(benchmark.getName())
        .forks(1)
        .jvmArgs("-XX:+UseParallelGC", "-Xmx2g")
        .jvmArgsAppend(QUIET_UNSAFE.toArray(String[]::new))
        .warmupIterations(4)
        .warmupTime(ITERATION)
        .measurementIterations(iterations)
        .measurementTime(ITERATION)
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private Samples run(ChainedOptionsBuilder options) throws IOException {
    // JMH gives its forks the class path of this property, and has no option for another.
    String classPath = System.getProperty("java.class.path");
    System.setProperty(
        "java.class.path",
        classPath + plugins.stream().map(jar -> File.pathSeparator + jar).collect(joining()));
    try {
      return samples(new Runner(options.build()).runSingle());
    } catch (RunnerException e) {
      throw new IOException("JMH failed: " + e.getMessage(), e);
    } finally {
      System.setProperty("java.class.path", classPath);
    }
  }

  private static Samples samples(RunResult run) {
    List<Double> speeds = new ArrayList<>();
    double allocated = 0;
    double words = 0;
    for (IterationResult iteration : run.getAggregatedResult().getIterationResults()) {
      speeds.add(score(iteration, "bytes") / 1e6);
      words += score(iteration, "words");
      allocated += score(iteration, "gc.alloc.rate.norm") * iteration.getPrimaryResult().getScore();
    }
    return new Samples(speeds, allocated / Math.max(1, words));
  }

  private static double score(IterationResult iteration, String name) {
    return requireNonNull(iteration.getSecondaryResults().get(name), name).getScore();
  }
}
