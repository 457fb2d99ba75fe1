package dev.wordmill.chooser.internal.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.registry.Plugins;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Measures each tokenizer in a JVM of its own, so that no other pollutes its JIT profile. */
public final class Probe {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration TIMEOUT = Duration.ofMinutes(5);
  private static final int STEP = 1 << 13;
  private static final int ROUNDS = 6;

  // The time in which speed is measured, for all the tokenizers and for one.
  private static final double SECONDS_FOR_ALL = 8;
  private static final double LEAST_SECONDS = 0.6;
  private static final double MOST_SECONDS = 1.3;

  /**
   * The input that each forked JVM reads.
   *
   * @param texts the sample's lines by the name of their language, which is empty for the rest
   * @param lines those whose spans are wanted
   */
  record Task(
      String settings,
      List<String> plugins,
      Map<String, List<String>> texts,
      Set<String> lines,
      double seconds) {}

  /** The output of a forked JVM: a {@link TokenizerTrial} without its provider. */
  record Answer(
      Assessment assessment,
      Map<String, WordFrequencies.Summary> byLanguage,
      Map<String, List<Long>> cuts) {}

  private final WordCutter cutter;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the timed work.
  private long words;

  private Probe(WordCutter cutter) {
    this.cutter = cutter;
  }

  /** Tries each of the tokenizers on the sample, and has it cut the gold sentences. */
  public static List<TokenizerTrial> run(
      List<String> names, SampleText sample, List<Gold> gold, Setup setup, DoubleConsumer progress)
      throws IOException, InterruptedException {
    Map<String, List<String>> texts = new LinkedHashMap<>();
    Set<String> lines = new HashSet<>();
    Set<String> sorted = new HashSet<>();
    for (SampleText.Part part : sample.parts()) {
      texts.put(part.language().name(), part.lines());
      lines.addAll(part.excerpts());
      sorted.addAll(part.lines());
    }
    texts.put("", sample.lines().stream().filter(line -> !sorted.contains(line)).toList());
    gold.forEach(one -> one.sentences().forEach(sentence -> lines.add(sentence.text())));
    double seconds =
        Math.max(LEAST_SECONDS, Math.min(MOST_SECONDS, SECONDS_FOR_ALL / names.size()));
    List<String> plugins = setup.plugins().stream().map(Path::toString).toList();

    List<TokenizerTrial> trials = new ArrayList<>();
    try (Scratch scratch = Scratch.create()) {
      File task = scratch.path().resolve("task.json").toFile();
      File answer = scratch.path().resolve("answer.json").toFile();
      JSON.writeValue(
          task, new Task(JobOptions.encode(setup.job()), plugins, texts, lines, seconds));
      for (String name : names) {
        progress.accept((double) trials.size() / names.size());
        List<String> command = Install.own().java(Probe.class.getName());
        command.addAll(1, List.of("-XX:+UseSerialGC", "-Xlog:disable", "-Dfile.encoding=UTF-8"));
        command.addAll(List.of(task.toString(), name, answer.toString()));
        Child.run(command, TIMEOUT, scratch).orThrow();
        Answer read = JSON.readValue(answer, Answer.class);
        trials.add(
            new TokenizerTrial(
                setup.registry().get(name), read.assessment, read.byLanguage, read.cuts));
      }
    }
    return trials;
  }

  /** Runs in the forked JVM, given the task's file, the tokenizer and the answer's file. */
  public static void main(String[] args) throws IOException {
    Task task = JSON.readValue(new File(args[0]), Task.class);
    try {
      JSON.writeValue(new File(args[2]), answer(task, args[1]));
    } catch (TokenizerException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static Answer answer(Task task, String name) throws IOException {
    WordRules rules = JobOptions.decode(task.settings).words();
    long started = System.nanoTime();
    Tokenizers registry =
        Tokenizers.load(Plugins.loader(task.plugins.stream().map(Path::of).toList()));
    WordCutter cutter = registry.cutter(registry.select(rules, name));
    task.texts
        .values()
        .forEach(
            lines ->
                lines.stream()
                    .limit(1)
                    .forEach(
                        line -> cutter.words(line.substring(0, Math.min(200, line.length())))));
    double startup = (System.nanoTime() - started) / 1e9;

    Map<String, WordFrequencies.Summary> byLanguage = new HashMap<>();
    WordFrequencies all = new WordFrequencies();
    task.texts.forEach(
        (language, lines) -> {
          WordFrequencies part = WordFrequencies.of(lines, cutter);
          byLanguage.put(language, part.summary());
          all.add(part);
        });
    byte[] text = mixed(task);
    Assessment assessment =
        new Assessment(
            name,
            new Probe(cutter).speed(text, task.seconds),
            startup,
            all.words(),
            all.distinct(),
            all.shuffleBytes(true) * 1_000_000 / text.length,
            all.shuffleBytes(false) * 1_000_000 / text.length,
            (double) all.bytesInLongWords() / text.length,
            null,
            null);
    return new Answer(
        assessment,
        byLanguage,
        task.lines.stream()
            .collect(toMap(line -> line, line -> Sentence.spans(line, cutter::spans))));
  }

  /** The lines are shuffled, so that any stretch of them has each language's share. */
  private static byte[] mixed(Task task) {
    List<String> lines = new ArrayList<>();
    task.texts.values().forEach(lines::addAll);
    Collections.shuffle(lines, new Random(1));
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  /** The best MB/s of several timed rounds, since the first ones are JIT warm-up. */
  private double speed(byte[] text, double seconds) {
    double best = 0;
    int at = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long started = System.nanoTime();
      long bytes = 0;
      do {
        int end = Utf8.lineEnd(text, Math.min(text.length, at + STEP), text.length);
        cutter.words(text, at, end, (utf8, from, to) -> words++);
        bytes += end - at;
        at = end % text.length;
      } while (System.nanoTime() - started < 1e9 * seconds / ROUNDS);
      best = Math.max(best, 1e3 * (double) bytes / (double) (System.nanoTime() - started));
    }
    return best;
  }
}
