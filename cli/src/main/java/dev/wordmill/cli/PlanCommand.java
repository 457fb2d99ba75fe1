package dev.wordmill.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.harness.plan.Calibration;
import dev.wordmill.harness.plan.History;
import dev.wordmill.job.ByteSize;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.input.Splits;
import dev.wordmill.job.run.Scratch;
import dev.wordmill.planner.PlanPage;
import dev.wordmill.planner.Planner;
import dev.wordmill.planner.Prediction;
import dev.wordmill.planner.Profile;
import dev.wordmill.planner.Workload;
import dev.wordmill.results.Documents;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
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
final class PlanCommand implements Callable<Integer> {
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
      description = "Calibrate from a Wordmill job's .jhist file.")
  @Nullable String history;

  @Option(
      names = "--size",
      order = 3,
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "The real data's size, as stored.")
  long size;

  @Option(
      names = "--files",
      order = 4,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Its files, if they cannot be split (default: each as large as the sample's).")
  int files;

  @Option(
      names = "--input",
      order = 5,
      paramLabel = "PATH",
      description = "List the real data, in place of --size.")
  List<String> inputs = new ArrayList<>();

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
      description = "Find the fewest nodes that finish in this time, such as 1h30m.")
  double deadline;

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
      description = "Write plan.html there too.")
  @Nullable Path output;

  @Option(names = "--json", order = 10, description = "Print JSON.")
  boolean json;

  @Mixin NodeOptions node;
  @Mixin InputGroup input;
  @Mixin WordGroup words;
  @Mixin JobGroup job;

  @Override
  public Integer call() throws IOException, InterruptedException {
    check();
    Profile profile = profileFile == null ? calibrate() : Profile.read(profileFile);
    if (saveProfile != null) {
      Documents.write(saveProfile, profile);
    }
    Planner planner =
        new Planner(
            profile, node.hardware(profile.cores(), profile.memoryBytes()), workload(profile));
    Function<String, Prediction> answer =
        mode ->
            deadline > 0
                ? planner.within(mode, deadline)
                : planner.predict(mode, nodes > 0 ? nodes : profile.nodes());
    boolean named = command.commandLine().getParseResult().hasMatchedOption("--combiner");
    List<Prediction> modes = profile.modes().stream().map(answer).toList();
    Prediction chosen = named ? answer.apply(job.combiner.toString()) : modes.get(modes.size() - 1);
    boolean feasible = deadline == 0 || chosen.wallSeconds() <= deadline;
    show(new PlanPage(planner, chosen, modes, ByteSize::format), feasible);
    return feasible ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private void check() throws IOException {
    require(
        Stream.of(!samples.isEmpty(), profileFile != null, history != null)
                .filter(given -> given)
                .count()
            == 1,
        "give one of SAMPLE, --profile and --history");
    require(
        (size > 0) == inputs.isEmpty() && (files == 0 || size > 0),
        "give --size [--files N], or --input");
    require(nodes == 0 || deadline == 0, "give --nodes or --deadline, not both");
    require(nodes <= Planner.MOST_NODES, "plans are for up to " + Planner.MOST_NODES + " nodes");
    require(
        !samples.isEmpty() || words.tokenizers.isEmpty(),
        "-t needs a SAMPLE; a profile or history is for the tokenizer that it measured");
    node.hardware(1, Long.MAX_VALUE); // An impossible node is refused before the calibration.
    if (saveProfile != null) {
      OwnFiles.checkWritable(saveProfile, "\"source\"");
    }
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(command.commandLine(), otherwise);
    }
  }

  private Profile calibrate() throws IOException, InterruptedException {
    WordRules rules = words.rules();
    try (ClusterChoice cluster = job.cluster.open(words.plugins.jars);
        Scratch scratch = Scratch.create();
        Progress progress = new Progress("calibrating")) {
      return history != null
          ? History.profile(cluster.resolve(history), cluster.conf())
          : Calibration.of(
              cluster.list(samples, scratch),
              input.options(),
              rules,
              words.setup(new InputGroup(), cluster),
              progress);
    }
  }

  private Workload workload(Profile profile) throws IOException {
    if (inputs.isEmpty()) {
      double usual = profile.text().fileBytes();
      double file = usual > 0 && files > 0 ? (double) size / files : Math.min((double) size, usual);
      return new Workload((double) size, file, (double) job.splitSize, job.reducers);
    }
    try (ClusterChoice cluster = job.cluster.open(List.of());
        Scratch scratch = Scratch.create()) {
      InputFiles data = cluster.list(inputs, scratch);
      long file = Splits.largestUncut(data, input.options());
      if (data.bytes() == 0 || (file > 0) != (profile.text().fileBytes() > 0)) {
        throw new IOException(
            "--input is empty, or not compressed as the sample is; calibrate on one of its files");
      }
      return new Workload(
          (double) data.bytes(), (double) file, (double) job.splitSize, job.reducers);
    }
  }

  private void show(PlanPage plan, boolean feasible) throws IOException {
    if (json) {
      ObjectNode fields = (ObjectNode) Documents.toTree(plan.chosen());
      fields.put("feasible", feasible).put("settings", plan.settings());
      fields.putPOJO("basis", plan.basis()).putPOJO("modes", plan.modes());
      System.out.print(Documents.toJson(fields));
      System.err.print(
          feasible ? "" : "wordmill: " + plan.page(deadline, false).findings().get(0) + "\n");
    } else {
      Pages.print(plan.page(deadline, false));
    }
    if (output != null) {
      Pages.save(plan.page(deadline, true), output, "plan");
    }
  }
}
