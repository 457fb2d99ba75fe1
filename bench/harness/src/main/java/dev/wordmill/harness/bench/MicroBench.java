package dev.wordmill.harness.bench;

import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.harness.process.CpuTimes;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.JobSettings;
import dev.wordmill.micro.Micro;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.TokenizerProvider;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A suite of JMH benchmarks, which go into the same results as whole jobs.
 *
 * @param languages those of the generated text, or none for a user's own
 * @param trials the forks of each benchmark
 */
public record MicroBench(String name, List<String> tokenizers, List<String> languages, int trials) {
  public static final String NAME = "micro";
  private static final int USUAL_FORKS = 3;
  private static final List<Long> VOCABULARIES = List.of(1_000L, 1_000_000L);

  private record Case(String benchmark, String subject, String language, Measurement measurement) {
    boolean is(MicroResult row) {
      return subject.equals(row.subject()) && language.equals(row.language());
    }
  }

  private interface Measurement {
    Micro.Samples take() throws IOException;
  }

  public MicroBench {
    if (tokenizers == null || languages == null || trials < 1) {
      throw new IllegalArgumentException("JMH needs tokenizers, languages and trials");
    }
    tokenizers = tokenizers.stream().distinct().toList();
  }

  /**
   * The benchmarks of the setup's tokenizers, or of all.
   *
   * @param lang the text to generate if there is no {@code ownText}, or null for every language
   * @param trials 0 for the usual number
   */
  public static MicroBench of(Setup setup, boolean ownText, @Nullable String lang, int trials) {
    List<String> languages = ownText ? List.of() : lang == null ? Recipe.LANGUAGES : List.of(lang);
    UsageException.unless(
        Recipe.LANGUAGES.containsAll(languages),
        "without --input, --lang is one of " + String.join(", ", Recipe.LANGUAGES));
    UsageException.unless(
        ownText || setup.job().input().withLenient(false).equals(InputOptions.DEFAULT),
        "--field and --encoding need --input");
    List<String> all =
        setup.registry().all().stream()
            .filter(one -> one.choices().isEmpty())
            .map(TokenizerProvider::name)
            .toList();
    return new MicroBench(
        NAME,
        setup.tokenizers().isEmpty() ? all : setup.publishedTokenizers(),
        languages,
        trials > 0 ? trials : USUAL_FORKS);
  }

  /** Whether a run came from JMH. Its name cannot tell, as a suite of jobs may have any name. */
  public static boolean made(Results run) {
    return run.suite().has("languages");
  }

  int plannedTrials() {
    return trials * (tokenizers.size() * texts().size() + VOCABULARIES.size());
  }

  private List<String> texts() {
    return languages.isEmpty() ? List.of(Suite.OWN_DATA) : languages;
  }

  /**
   * Runs the benchmarks that {@code start} lacks, and saves after each. One that fails is left out.
   */
  Results run(
      Results start,
      Setup setup,
      @Nullable InputFiles own,
      RunFolder folder,
      Consumer<String> notes)
      throws IOException {
    try (Scratch scratch = Scratch.create()) {
      List<Case> cases = cases(setup, own == null ? null : sample(own, setup, scratch));
      List<MicroResult> rows = new ArrayList<>(start.micro());
      folder.save(start);
      for (int i = 0; i < cases.size(); i++) {
        Case next = cases.get(i);
        if (rows.stream().anyMatch(next::is)) {
          continue;
        }
        notes.accept(
            "[%s/%s] %s %s on %s"
                .formatted(i + 1, cases.size(), next.benchmark, next.subject, next.language));
        try {
          CpuTimes before = CpuTimes.now();
          long started = System.nanoTime();
          Micro.Samples samples = next.measurement.take();
          double wall = (System.nanoTime() - started) / 1e9;
          rows.add(
              new MicroResult(
                  next.benchmark,
                  next.subject,
                  next.language,
                  samples.mbPerSecond(),
                  samples.bytesPerWord(),
                  noise(CpuTimes.now().since(before), wall)));
        } catch (IOException e) {
          notes.accept(String.valueOf(e.getMessage()));
        }
        folder.save(start.withMicro(rows));
      }
      return start.withMicro(rows);
    }
  }

  /** What the warnings about a disturbed machine are made from, as far as the system says. */
  private static Map<String, Double> noise(CpuTimes used, double wall) {
    Map<String, Double> values =
        new TreeMap<>(
            Map.of(
                Metric.WALL.id(),
                wall,
                Metric.CPU.id(),
                used.children(),
                Metric.OTHER_CORES.id(),
                used.otherCores(wall),
                Metric.STOLEN.id(),
                used.stolen()));
    values.values().removeIf(value -> value.isNaN());
    return values;
  }

  private List<Case> cases(Setup setup, @Nullable Path sample) {
    Micro jmh = new Micro(trials, setup.plugins());
    List<Case> cases = new ArrayList<>();
    for (String tokenizer : tokenizers) {
      JobSettings job = setup.forTokenizer(tokenizer);
      for (String text : texts()) {
        cases.add(new Case("tokenizer", tokenizer, text, () -> jmh.tokenizer(job, text, sample)));
      }
    }
    for (long words : VOCABULARIES) {
      cases.add(new Case("table", words + " words", "uniform", () -> jmh.table(words)));
    }
    return cases;
  }

  private static Path sample(InputFiles own, Setup setup, Scratch scratch) throws IOException {
    Sample sample = Sample.take(own, setup.job().input(), Micro.TEXT_BYTES, setup.conf());
    if (sample.bytes() == 0) {
      throw new IOException("the input has no text to time");
    }
    Path file = scratch.path().resolve("sample.txt");
    try (OutputStream out = Files.newOutputStream(file)) {
      sample.writeTo(out);
    }
    return file;
  }
}
