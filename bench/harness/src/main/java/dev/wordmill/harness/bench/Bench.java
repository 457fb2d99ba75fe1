package dev.wordmill.harness.bench;

import static java.util.Objects.requireNonNull;

import dev.wordmill.cluster.JvmFacts;
import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Manifest;
import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.micro.Micro;
import dev.wordmill.results.Dataset;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Results;
import dev.wordmill.results.Variant;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a suite of whole jobs, or of JMH benchmarks, into a folder, or resumes one there. */
public final class Bench {
  /** The folder, inside a run's own, for the build that it is timed against. */
  public static final String AGAINST = "against";

  private record Build(Install install, Path folder) {}

  private final Setup setup;
  private final List<String> ownInputs;
  private final Consumer<String> notes;
  private final Schedule.Listener listener;

  /** With {@code ownInputs}, those take the place of the suite's datasets. */
  public Bench(
      Setup setup, List<String> ownInputs, Consumer<String> notes, Schedule.Listener listener) {
    this.setup = setup;
    this.ownInputs = ownInputs;
    this.notes = notes;
    this.listener = listener;
  }

  public Results run(Suite suite, Path folder) throws IOException, InterruptedException {
    checkTokenizers(suite.tokenizers());
    return run(suite, null, List.of(new Build(Install.own(), folder))).get(0);
  }

  /** Times this build and another in turn, and returns this one's run and then the other's. */
  public List<Results> against(Install other, Suite suite, Path folder)
      throws IOException, InterruptedException {
    checkTokenizers(suite.tokenizers());
    return run(
        suite,
        null,
        List.of(new Build(Install.own(), folder), new Build(other, folder.resolve(AGAINST))));
  }

  public Results run(MicroBench suite, Path folder) throws IOException, InterruptedException {
    checkTokenizers(suite.tokenizers());
    return run(suite, null, folder);
  }

  /** Runs an earlier run's suite again, once its datasets and files have proved the same. */
  public Results reproduce(Results original, Path folder) throws IOException, InterruptedException {
    Bench again =
        new Bench(Rerun.setup(original, setup, !ownInputs.isEmpty()), ownInputs, notes, listener);
    String where = Results.FILE_NAME + ", suite";
    String suite = original.suite().toString();
    return MicroBench.made(original)
        ? again.run(Suite.parse(where, suite, MicroBench.class), original, folder)
        : again
            .run(Suite.parse(where, suite), original, List.of(new Build(Install.own(), folder)))
            .get(0);
  }

  private Results run(MicroBench suite, @Nullable Results original, Path folder)
      throws IOException, InterruptedException {
    RunFolder target = new RunFolder(folder, suite);
    InputFiles own = setup.list(ownInputs);
    List<Dataset> datasets = ownInputs.isEmpty() ? List.of() : List.of(fingerprint(own));
    Results start =
        start(Install.own(), suite, Micro.JVM_FLAGS, datasets, suite.plannedTrials(), original);
    return suite.run(
        target.resume(start, notes), setup, ownInputs.isEmpty() ? null : own, target, notes);
  }

  private List<Results> run(Suite given, @Nullable Results original, List<Build> builds)
      throws IOException, InterruptedException {
    Suite suite = setup.cluster().inProcess() ? given : given.withoutSlots();
    if (!suite.equals(given)) {
      notes.accept("leaving out the suite's slots: only the local runner has them");
    }
    List<RunFolder> folders = new ArrayList<>();
    for (Build build : builds) {
      folders.add(new RunFolder(build.folder, suite));
    }
    InputFiles own = setup.list(ownInputs);
    try (Scratch scratch = Scratch.create()) {
      Lineup.Rival rival =
          builds.size() == 1 ? Lineup.Rival.NONE : Lineup.Rival.of(builds.get(1).install, scratch);
      List<Variant> variants =
          new Lineup(setup, rival).of(suite, ownInputs.isEmpty() ? null : own, notes);
      Map<String, List<String>> inputs = new HashMap<>();
      List<Dataset> datasets = new ArrayList<>();
      for (Variant variant : variants) {
        if (!inputs.containsKey(key(variant))) {
          List<String> names =
              ownInputs.isEmpty()
                  ? List.of(setup.dataFolder(scratch) + "/data" + inputs.size())
                  : ownInputs;
          inputs.put(key(variant), names);
          datasets.add(
              ownInputs.isEmpty() ? generate(suite, variant, names.get(0)) : fingerprint(own));
        }
      }
      List<Schedule.Side> sides = new ArrayList<>();
      for (Build build : builds) {
        Results start =
            start(
                build.install,
                suite,
                JvmFacts.flags(),
                datasets,
                variants.size() * suite.trials(),
                original);
        RunFolder folder = folders.get(sides.size());
        TrialRunner runner =
            new TrialRunner(
                build.install, setup, Duration.ofSeconds(suite.timeoutSeconds()), scratch, notes);
        sides.add(
            new Schedule.Side(
                folder.resume(start, notes),
                (variant, round) ->
                    runner.run(variant, round, requireNonNull(inputs.get(key(variant)))),
                folder));
      }
      return Schedule.run(sides, variants, suite, listener);
    }
  }

  /** A run with no trials yet. Its data must be the original's, if there is one. */
  private Results start(
      Install install,
      Object suite,
      List<String> jvmFlags,
      List<Dataset> datasets,
      int plannedTrials,
      @Nullable Results original)
      throws IOException, InterruptedException {
    Results start =
        new Results(
            Results.FORMAT_VERSION,
            Documents.toTree(suite),
            StoredSettings.toTree(setup.published()),
            sameWords(),
            setup.fileDigests(),
            Machine.describe(install, setup, jvmFlags, Rerun.tokenizers(Documents.toTree(suite))),
            datasets,
            plannedTrials,
            0,
            List.of(),
            List.of());
    if (original != null && !digests(original).containsAll(digests(start))) {
      throw new IOException(
          "the data differ from that run's, whose SHA-256 are " + digests(original));
    }
    return start;
  }

  private static Map<String, String> sameWords() {
    Map<String, String> same = new TreeMap<>();
    Tokenizers.load().all().forEach(one -> same.put(one.name(), one.sameWordsAs()));
    same.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    return same;
  }

  /** A pattern that no tokenizer takes would be published with results that it had no part in. */
  private void checkTokenizers(List<String> names) {
    List<WordRules> all =
        names.stream().distinct().map(name -> setup.forTokenizer(name).words()).toList();
    UsageException.unless(
        setup.job().words().pattern() == null
            || all.stream().anyMatch(rules -> rules.pattern() != null),
        "none of these tokenizers takes --pattern; add -t regex");
  }

  private static String key(Variant variant) {
    return variant.dataset() + "/" + variant.bytes();
  }

  static List<String> digests(Results run) {
    return run.datasets().stream().map(Dataset::sha256).toList();
  }

  private Dataset generate(Suite suite, Variant variant, String folder) throws IOException {
    notes.accept("generating " + variant.input());
    Manifest manifest =
        new Generator(suite.recipe(variant.dataset(), variant.bytes()))
            .write(folder, setup.conf(), done -> {});
    return new Dataset(
        variant.dataset(), manifest.bytes(), manifest.sha256(), Documents.toTree(manifest));
  }

  private Dataset fingerprint(InputFiles own) throws IOException {
    return new Dataset(
        Suite.OWN_DATA,
        own.bytes(),
        Fingerprint.of(own, setup.conf()).sha256(),
        Documents.toTree(Map.of()));
  }
}
