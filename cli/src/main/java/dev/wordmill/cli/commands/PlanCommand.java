package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.Converters;
import dev.wordmill.cli.options.InputGroup;
import dev.wordmill.cli.options.JobGroup;
import dev.wordmill.cli.options.NodeOptions;
import dev.wordmill.cli.options.NodeTypes;
import dev.wordmill.cli.options.Settings;
import dev.wordmill.cli.options.UsageCheck;
import dev.wordmill.cli.options.WordGroup;
import dev.wordmill.cli.options.WorkloadOptions;
import dev.wordmill.cli.terminal.Progress;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.planner.Offer;
import dev.wordmill.planner.Plan;
import dev.wordmill.planner.RealData;
import dev.wordmill.planner.Tunings;
import dev.wordmill.planner.calibrate.Histories;
import dev.wordmill.planner.calibrate.PastJob;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Sizing;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.page.PlanPage;
import dev.wordmill.results.Documents;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.storage.OutputFile;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "plan",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Predict the time, cost and nodes for a large job, from short runs on a sample.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  wordmill plan sample.txt --size 40TB --deadline 1h --cores 16 --memory 64GiB",
      "  wordmill plan sample.txt --size 5GB --save-profile my.json",
      "  wordmill plan --profile my.json --input hdfs://host:8020/logs --nodes 20 --price 0.4"
    })
public final class PlanCommand implements Callable<Integer> {
  private static final String PAGE = "plan";

  @Spec CommandSpec command;

  @Parameters(
      paramLabel = "SAMPLE",
      description = "Text like the real data, in the same compression.")
  List<String> samples = List.of();

  @Option(
      names = "--profile",
      order = 1,
      paramLabel = "FILE",
      description = "Plan from a saved calibration.")
  @Nullable Path profileFile;

  @Option(
      names = "--history",
      order = 2,
      paramLabel = "FILE",
      description = "Calibrate from a Wordmill job's .jhist file. Repeat it for several jobs.")
  List<String> histories = new ArrayList<>();

  @Option(
      names = "--nodes",
      order = 6,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Predict for this many nodes (default: as calibrated).")
  int nodes;

  @Option(
      names = "--deadline",
      order = 7,
      paramLabel = "TIME",
      converter = Converters.Time.class,
      description =
          "Find the fewest nodes for this time, such as 1h30m, at the slow end of the interval.")
  double deadline;

  @Option(
      names = "--node-types",
      order = 7,
      paramLabel = "FILE",
      description = "Rank the kinds of node in a CSV file by their cost for the deadline.")
  @Nullable Path nodeTypes;

  @Option(
      names = "--save-profile",
      order = 8,
      paramLabel = "FILE",
      description = "Keep the calibration.")
  @Nullable Path saveProfile;

  @Option(
      names = {"-o", "--output"},
      order = 9,
      paramLabel = "DIR",
      description = "Write plan.html and plan.md there too.")
  @Nullable Path output;

  @Option(names = "--json", order = 10, description = "Print JSON.")
  boolean json;

  @Mixin WorkloadOptions work;
  @Mixin NodeOptions node;
  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin JobGroup job;

  private final Terminal terminal;

  PlanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    UsageCheck usage = new UsageCheck(command);
    check(usage);
    PageFiles pages = output == null ? null : PageFiles.claim(output, PAGE);
    OutputFile saved = saveProfile == null ? null : OutputFile.claim(saveProfile, Profile::isIn);
    NodeTypes types = nodeTypes == null ? new NodeTypes(Map.of()) : NodeTypes.read(nodeTypes);
    List<PastJob> past = new ArrayList<>();
    Planner planner = planner(saved, past);
    CombinerMode mode = usage.isGiven("--combiner") ? job.combiner : null;
    List<Offer> offers = new ArrayList<>();
    types
        .byName()
        .forEach(
            (name, type) ->
                offers.add(
                    Offer.of(name, planner, type.hardware(planner.hardware()), mode, deadline)));
    offers.sort(Offer.RANK);
    Plan plan = offers.isEmpty() ? Plan.of(planner, mode, nodes, deadline) : offers.get(0).plan();
    show(
        new PlanPage(
            plan,
            offers,
            past.stream().map(each -> Histories.replay(each, planner.profile())).toList()),
        pages);
    return plan.feasible() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  /** Checks the options before the calibration, which takes a minute. */
  private void check(UsageCheck usage) {
    UsageException.unless(
        histories.isEmpty() || samples.stream().noneMatch(name -> name.endsWith(".jhist")),
        "give --history before each history");
    UsageException.unless(
        Stream.of(!samples.isEmpty(), profileFile != null, !histories.isEmpty())
                .filter(given -> given)
                .count()
            == 1,
        "give one of SAMPLE, --profile and --history");
    UsageException.unless(
        (work.size > 0) == work.inputs.isEmpty() && (work.files == 0 || work.size > 0),
        "give --size [--files N], or --input");
    UsageException.unless(
        !usage.isGiven("--shuffle"), "a plan is for the default shuffle; leave out --shuffle");
    UsageException.unless(nodes == 0 || deadline == 0, "give --nodes or --deadline, not both");
    UsageException.unless(nodeTypes == null || deadline > 0, "--node-types needs a --deadline");
    UsageException.unless(
        nodes <= Sizing.MOST_NODES, "plans are for up to " + Sizing.MOST_NODES + " nodes");
    if (samples.isEmpty()) {
      usage.refuseGroup(
          "words", "needs a SAMPLE; a profile or history is for the words that it measured");
      if (work.inputs.isEmpty()) {
        usage.refuseGroup("input", "needs a SAMPLE or --input");
      }
    }
    node.hardware(Hardware.ANY);
  }

  /** Calibrates a planner, and adds any jobs read from --history to {@code past}. */
  private Planner planner(@Nullable OutputFile saved, List<PastJob> past)
      throws IOException, InterruptedException {
    Settings given = new Settings(command);
    JobSettings settings = words.single(given);
    try (Cluster cluster = words.open(job.cluster);
        Scratch scratch = Scratch.create();
        Progress progress = new Progress("calibrating", terminal)) {
      Setup setup = words.setup(given, cluster).with(settings);
      RealData data = work.data(setup, scratch);
      Tuning tuning = Tunings.of(settings, cluster);
      Profile profile;
      if (profileFile != null) {
        profile = Profile.read(profileFile);
      } else if (!histories.isEmpty()) {
        for (String name : histories) {
          PastJob one = PastJob.of(name, JobHistory.read(cluster.resolve(name), cluster.conf()));
          UsageException.unless(
              !past.contains(one), one.history().jobId() + " is given twice; leave out " + name);
          past.add(one);
        }
        profile = Histories.profile(past);
      } else {
        profile =
            data.calibrate(
                cluster.list(samples, terminal.in(), setup.job().input(), scratch),
                setup,
                terminal::note,
                progress);
      }
      if (saved != null) {
        saved.write(Documents.toJson(profile));
      }
      return new Planner(
          profile,
          node.hardware(Hardware.of(profile, profile.cores())),
          data.workload(profile, work.store),
          tuning);
    }
  }

  private void show(PlanPage page, @Nullable PageFiles pages) throws IOException {
    if (json) {
      terminal.out().print(Documents.toJson(page.json()));
      page.warnings().forEach(terminal::note);
      if (!page.plan().feasible()) {
        terminal.note(page.headline());
      }
    } else {
      terminal.print(page.page(false));
    }
    if (pages != null) {
      terminal.save(page.page(true), pages, Map.of());
    }
  }
}
