package dev.wordmill.harness.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.micro.Micro;
import dev.wordmill.results.Documents;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Runs the JMH benchmarks into the same results as whole jobs, or resumes them. */
public record MicroBench(
    String name, List<String> tokenizers, List<String> languages, int iterations) {
  public static final String NAME = "micro";
  private static final List<Long> VOCABULARIES = List.of(1_000L, 1_000_000L);

  /** The benchmarks of an earlier run. */
  public static MicroBench of(Results run) throws IOException {
    return new ObjectMapper().treeToValue(run.suite(), MicroBench.class);
  }

  public Results run(Setup setup, Path folder, DoubleConsumer progress)
      throws IOException, InterruptedException {
    List<MicroResult> rows = new ArrayList<>();
    if (Files.exists(folder.resolve(Results.FILE_NAME))) {
      Results earlier = Results.read(folder);
      if (!earlier.suite().equals(Documents.toTree(this))) {
        throw new IOException(folder + " holds a run of another suite; name a new folder");
      }
      rows.addAll(earlier.micro());
    }
    Files.createDirectories(folder);
    Results results =
        new Results(
            Results.FORMAT_VERSION,
            Documents.toTree(this),
            List.of(),
            setup.fileDigests(),
            Machine.describe(setup.conf()),
            List.of(),
            0,
            List.of(),
            rows);
    Micro jmh = new Micro(iterations, setup.files().getOrDefault("--plugin", List.of()));
    int pairs = tokenizers.size() * languages.size();
    for (int i = rows.size(); i < pairs + VOCABULARIES.size(); i++) {
      progress.accept((double) i / (pairs + VOCABULARIES.size()));
      if (i < pairs) {
        String tokenizer = tokenizers.get(i / languages.size());
        String language = languages.get(i % languages.size());
        rows.add(row("tokenizer", tokenizer, language, jmh.tokenizer(tokenizer, language)));
      } else {
        long words = VOCABULARIES.get(i - pairs);
        rows.add(row("table", words + " words", "uniform", jmh.table(words)));
      }
      results.write(folder);
    }
    return results;
  }

  private static MicroResult row(
      String benchmark, String subject, String language, Micro.Samples samples) {
    return new MicroResult(
        benchmark, subject, language, samples.mbPerSecond(), samples.bytesPerWord());
  }
}
