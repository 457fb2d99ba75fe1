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
import dev.wordmill.results.OwnProgram;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a suite of whole jobs, or of JMH benchmarks, into a folder, or resumes one there. */
public final class Bench {
  /** The folder, inside a run's own, for the build that it is timed against. */
  public static final String AGAINST = "against";

  /** Is told of each finished trial, to show progress. */
  public interface Listener {
    void finished(Trial trial, int done, int total, double secondsLeft);
  }

  private record Build(Install install, Path folder) {}

  /** The names that a job reads, and their entry in the results. */
  private record Input(List<String> names, Dataset dataset) {}

  private final Setup setup;
  private final Target target;
  private final List<String> ownInputs;
  private final List<UserProgram> programs;
  private final Consumer<String> notes;
  private final Listener listener;

  /**
   * If {@code ownInputs} is not empty, those files replace the suite's datasets. The user's {@code
   * programs} get a row on each input.
   */
  public Bench(
      Setup setup,
      List<String> ownInputs,
      List<UserProgram> programs,
      Consumer<String> notes,
      Listener listener) {
    this.setup = setup;
    target = Target.of(setup.cluster());
    UsageException.unless(
        programs.isEmpty() || target == Target.LOCAL,
        "--program and --jar run only on this machine; leave out --cluster");
    UsageException.unless(
        programs.stream().map(UserProgram::name).distinct().count() == programs.size(),
        "two programs have the same name; rename one");
    this.ownInputs = ownInputs;
    this.programs = programs;
    this.notes = notes;
    this.listener = listener;
  }

  public Results run(Suite suite, Path folder) throws IOException, InterruptedException {
    checkTokenizers(suite.tokenizers());
    return runJobs(suite, null, List.of(new Build(Install.own(), folder)), false).get(0);
  }

  /** Like {@link #run}, and then profiles each row that runs in a JVM. */
  public Results runAndProfile(Suite suite, Path folder) throws IOException, InterruptedException {
    UsageException.unless(target == Target.LOCAL, "--profile needs the local runner");
    checkTokenizers(suite.tokenizers());
    return runJobs(suite, null, List.of(new Build(Install.own(), folder)), true).get(0);
  }

  /** What {@link #run} or {@link #against} would do, without running or writing anything. */
  public DryRun dryRun(Suite given, boolean twoBuilds) throws IOException {
    checkTokenizers(given.tokenizers());
    Suite suite = target.adapt(given);
    return new DryRun(suite, variants(suite, listOwnInputs(), twoBuilds), twoBuilds ? 2 : 1);
  }

  /** Times this build and another alternately. Returns this build's run, then the other's. */
  public List<Results> against(Install other, Suite suite, Path folder)
      throws IOException, InterruptedException {
    checkTokenizers(suite.tokenizers());
    return runJobs(
        suite,
        null,
        List.of(new Build(Install.own(), folder), new Build(other, folder.resolve(AGAINST))),
        false);
  }

  public Results run(MicroBench suite, Path folder) throws IOException, InterruptedException {
    checkTokenizers(suite.tokenizers());
    return runMicro(suite, null, folder);
  }

  /** Runs an earlier run's suite again, after checking that the data and files are the same. */
  public Results reproduce(Results original, Path folder) throws IOException, InterruptedException {
    Rerun.checkPrograms(original, programs);
    Bench again =
        new Bench(
            Rerun.setup(original, setup, !ownInputs.isEmpty()),
            ownInputs,
            programs,
            notes,
            listener);
    String where = Results.FILE_NAME + ", suite";
    String suite = original.suite().toString();
    return MicroBench.made(original)
        ? again.runMicro(Suite.parse(where, suite, MicroBench.class), original, folder)
        : again
            .runJobs(
                Suite.parse(where, suite),
                original,
                List.of(new Build(Install.own(), folder)),
                false)
            .get(0);
  }

  private Results runMicro(MicroBench suite, @Nullable Results original, Path path)
      throws IOException, InterruptedException {
    RunFolder folder = new RunFolder(path, suite);
    InputFiles own = listOwnInputs();
    List<Dataset> datasets = own == null ? List.of() : List.of(fingerprint(own));
    Results start =
        start(Install.own(), suite, Micro.JVM_FLAGS, datasets, suite.plannedTrials(), original);
    return suite.run(folder.resume(start, notes), setup, own, folder, notes);
  }

  /** Returns a run for each build. {@code original} is the run that is reproduced, if any. */
  private List<Results> runJobs(
      Suite given, @Nullable Results original, List<Build> builds, boolean profile)
      throws IOException, InterruptedException {
    Suite suite = target.adapt(given);
    if (!suite.equals(given)) {
      notes.accept("leaving out the suite's slots: only the local runner has them");
    }
    List<RunFolder> folders = new ArrayList<>();
    for (Build build : builds) {
      folders.add(new RunFolder(build.folder, suite));
    }
    InputFiles own = listOwnInputs();
    List<Variant> variants = variants(suite, own, builds.size() > 1);
    String pairing = builds.size() > 1 ? UUID.randomUUID().toString() : "";
    try (Scratch scratch = Scratch.create()) {
      RowProfiles profiles =
          profile ? new RowProfiles(inJvms(variants), builds.get(0).folder, scratch, notes) : null;
      Map<String, Input> inputs = prepareInputs(suite, variants, own, scratch);
      List<Dataset> datasets = inputs.values().stream().map(Input::dataset).toList();
      int planned = variants.size() * suite.trials();
      Duration timeout = Duration.ofSeconds(suite.timeoutSeconds());
      List<Schedule.Side> sides = new ArrayList<>();
      List<TrialRunner> runners = new ArrayList<>();
      for (Build build : builds) {
        Results start =
            start(build.install, suite, JvmFacts.flags(), datasets, planned, original)
                .paired(pairing, planned);
        RunFolder folder = folders.get(sides.size());
        TrialRunner runner =
            new TrialRunner(build.install, setup, target, programs, timeout, scratch, notes);
        runners.add(runner);
        Schedule.Timer timer =
            (variant, round) ->
                runner.run(variant, round, requireNonNull(inputs.get(key(variant))).names);
        sides.add(new Schedule.Side(folder.resume(start, notes), timer, folder));
      }
      List<Results> runs = Schedule.run(sides, variants, suite, listener);
      RowProfiles.Starter starter =
          (variant, variables) ->
              runners
                  .get(0)
                  .runUntimed(variant, requireNonNull(inputs.get(key(variant))).names, variables);
      return profiles == null
          ? runs
          : List.of(profiles.addTo(runs.get(0), starter, folders.get(0)));
    }
  }

  /** All the variants but those of the user's shell commands. */
  private List<Variant> inJvms(List<Variant> variants) {
    List<String> commands =
        programs.stream()
            .filter(UserProgram.Command.class::isInstance)
            .map(UserProgram::name)
            .toList();
    return variants.stream().filter(variant -> !commands.contains(variant.program())).toList();
  }

  /** The suite's variants that can run, and then the user's programs on each of their inputs. */
  private List<Variant> variants(Suite suite, @Nullable InputFiles own, boolean twoBuilds)
      throws IOException {
    List<Variant> ofSuite = new VariantFilter(setup, target, twoBuilds).runnable(suite, own, notes);
    Set<Variant> all = new LinkedHashSet<>(ofSuite);
    for (UserProgram program : programs) {
      ofSuite.forEach(
          row -> all.add(Variant.ofOwnProgram(program.name(), row.dataset(), row.bytes())));
    }
    return List.copyOf(all);
  }

  private List<OwnProgram> published() throws IOException {
    List<OwnProgram> published = new ArrayList<>();
    for (UserProgram program : programs) {
      published.add(program.published());
    }
    published.sort(Comparator.comparing(OwnProgram::name));
    return published;
  }

  /** Null if the suite's generated datasets are to be used. */
  private @Nullable InputFiles listOwnInputs() throws IOException {
    return ownInputs.isEmpty() ? null : setup.list(ownInputs);
  }

  /** Generates or fingerprints each distinct input of the variants, by its {@link #key}. */
  private Map<String, Input> prepareInputs(
      Suite suite, List<Variant> variants, @Nullable InputFiles own, Scratch scratch)
      throws IOException {
    if (own != null) {
      return Map.of(key(variants.get(0)), new Input(ownInputs, fingerprint(own)));
    }
    Map<String, Input> inputs = new LinkedHashMap<>();
    for (Variant variant : variants) {
      if (!inputs.containsKey(key(variant))) {
        String folder = setup.dataFolder(scratch) + "/data" + inputs.size();
        inputs.put(key(variant), new Input(List.of(folder), generate(suite, variant, folder)));
      }
    }
    return inputs;
  }

  /** Creates a run with no trials yet. When reproducing, its data must match the original's. */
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
            Machine.describe(
                install, setup, target, jvmFlags, Rerun.tokenizers(Documents.toTree(suite))),
            datasets,
            plannedTrials,
            0,
            List.of(),
            List.of(),
            published(),
            List.of(),
            "");
    if (original != null && !digests(original).containsAll(digests(start))) {
      throw new IOException(
          "the data differ from that run's, whose SHA-256 are " + digests(original));
    }
    return start;
  }

  /** See {@link Results#sameWords}. */
  private Map<String, String> sameWords() {
    Map<String, String> same = new TreeMap<>();
    setup.registry().all().forEach(one -> same.put(one.name(), one.sameWordsAs()));
    same.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    return same;
  }

  /**
   * Refuses unknown tokenizers, and a {@code --pattern} that none of them takes: the results would
   * record an option that had no effect.
   */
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
