package dev.wordmill.micro;

import static java.util.stream.Collectors.joining;

import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark in fresh JVMs, and returns its raw samples. */
public final class Micro {
  /** The speed of each fork, and the heap allocated for a word. */
  public record Samples(List<Double> mbPerSecond, double bytesPerWord) {}

  /** The options of every fork. */
  public static final List<String> JVM_FLAGS = List.of("-XX:+UseParallelGC", "-Xmx2g");

  /** How much text a benchmark goes through: too much to stay in a cache. */
  public static final int TEXT_BYTES = 32 << 20;

  private static final TimeValue ITERATION = TimeValue.milliseconds(400);

  /** Newer JDKs warn of JMH's own use of Unsafe. */
  private static final List<String> QUIET_UNSAFE =
      Runtime.version().feature() < 23
          ? List.of()
          : List.of("--sun-misc-unsafe-memory-access=allow");

  private final int forks;
  private final List<Path> plugins;

  public Micro(int forks, List<Path> plugins) {
    this.forks = forks;
    this.plugins = plugins;
  }

  /** On a file of UTF-8 lines, or without one on generated text in the language. */
  public Samples tokenizer(JobSettings job, String language, @Nullable Path file)
      throws IOException {
    return run(
        options(TokenizerBenchmark.class)
            .param("settings", JobOptions.encode(job))
            .param("language", language)
            .param("file", Objects.toString(file, "")));
  }

  public Samples table(long vocabulary) throws IOException {
    return run(options(TableBenchmark.class).param("vocabulary", Long.toString(vocabulary)));
  }

  private ChainedOptionsBuilder options(Class<?> benchmark) {
    return new OptionsBuilder()
        .include(benchmark.getName())
        .forks(forks)
        .jvmArgs(JVM_FLAGS.toArray(String[]::new))
        .jvmArgsAppend(QUIET_UNSAFE.toArray(String[]::new))
        .warmupIterations(4)
        .warmupTime(ITERATION)
        .measurementIterations(2)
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
      throw new IOException("JMH failed: " + cause(e), e);
    } finally {
      System.setProperty("java.class.path", classPath);
    }
  }

  /** Unwraps JMH's exceptions, which hold the benchmark's own as a cause or a suppressed one. */
  private static Throwable cause(Throwable failure) {
    Throwable inner =
        failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : failure.getCause();
    boolean wrapper = failure instanceof RunnerException || failure instanceof BenchmarkException;
    return wrapper && inner != null ? cause(inner) : failure;
  }

  /**
   * The iterations of one fork share a JIT compilation and are not independent, so each fork gives
   * one sample.
   */
  private static Samples samples(RunResult run) {
    List<Double> speeds = new ArrayList<>();
    double allocated = 0;
    double words = 0;
    for (BenchmarkResult fork : run.getBenchmarkResults()) {
      double bytes = 0;
      for (IterationResult iteration : fork.getIterationResults()) {
        bytes += score(iteration, "bytes");
        words += score(iteration, "words");
        allocated +=
            score(iteration, "gc.alloc.rate.norm") * iteration.getPrimaryResult().getScore();
      }
      speeds.add(bytes / fork.getIterationResults().size() / 1e6);
    }
    return new Samples(speeds, allocated / Math.max(1, words));
  }

  /** JMH leaves out the allocation of an iteration that allocates nothing. */
  private static double score(IterationResult iteration, String name) {
    Result<?> result = iteration.getSecondaryResults().get(name);
    return result == null ? 0 : result.getScore();
  }
}
