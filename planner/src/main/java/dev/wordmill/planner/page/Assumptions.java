package dev.wordmill.planner.page;

import static java.util.stream.Collectors.joining;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.Plan;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Containers;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Network;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.results.Figures;
import dev.wordmill.text.ByteSize;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/**
 * The section "What this rests on": what was measured, what is assumed, and how far the plan
 * extrapolates.
 */
record Assumptions(Plan plan) {
  private static final int VALIDATED_NODES = 3;

  List<String> lines() {
    Profile profile = plan.planner().profile();
    Hardware node = plan.planner().hardware();
    Workload work = plan.planner().work();
    Prediction job = plan.prediction();
    double text = work.bytes() * profile.text().expansion();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Measured: %s, with %s, for the modes %s."
            .formatted(
                profile.source(),
                profile.tokenizer(),
                profile.modes().stream().map(CombinerMode::toString).collect(joining(", "))));
    lines.add(checks(profile.accuracy().checks()));
    lines.add(
        "Data: %s as stored, %s of text (ratio %s)%s. Expect %s to %s distinct words."
            .formatted(
                size(work.bytes()),
                size(text),
                Figures.of(profile.text().expansion()),
                work.fileBytes() > 0
                    ? ", in files of " + size(work.fileBytes()) + " that cannot be split"
                    : "",
                rounded((double) job.distinctWords() / job.distinctWordsFactor()),
                rounded((double) job.distinctWords() * job.distinctWordsFactor())));
    lines.add(
        "Each node: %s cores at %s times the measured speed, and %s of memory."
            .formatted(
                node.cores(), Figures.of(node.cpuSpeed()), ByteSize.format(node.memoryBytes())));
    if (!job.onYarn()) {
      lines.add(
          "Assumed: the local runner, with no HDFS and no replicas, and %s/s of disk%s."
              .formatted(
                  size(node.disk()),
                  node.diskStated() ? "" : " if the input and the shuffle do not fit in memory"));
    } else {
      lines.addAll(yarn(profile, node, work, job));
    }
    lines.add(
        "Extrapolated: %s times the measured text, on %s times the nodes.%s"
            .formatted(
                Figures.of(text / (double) profile.measuredBytes()),
                Figures.of((double) job.nodes() / profile.nodes()),
                job.nodes() > VALIDATED_NODES
                    ? " The model has been checked on up to "
                        + VALIDATED_NODES
                        + " workers. Beyond that it is arithmetic, with no failures and no slow nodes."
                    : ""));
    return lines;
  }

  private static String checks(List<Accuracy.Check> checks) {
    if (checks.isEmpty()) {
      return "Checked: nothing, so the interval is wide. A new calibration checks itself, and so do two histories of one mode with different split sizes.";
    }
    return checks.stream()
        .map(
            check ->
                "%s on %s a task, %s for %s (%+d%%)"
                    .formatted(
                        check.combiner(),
                        ByteSize.format(check.textBytes()),
                        Figures.time(check.predictedSeconds()),
                        Figures.time(check.seconds()),
                        Math.round(100 * (check.predictedSeconds() / check.seconds() - 1))))
        .collect(joining("; ", "Checked, by predicting runs that the fit had not seen: ", "."));
  }

  private List<String> yarn(Profile profile, Hardware node, Workload work, Prediction job) {
    long room = Containers.roomIn(node.memoryBytes());
    return List.of(
        "YARN: each node has %s MiB for containers (%s), enough for %s of %s MiB each. The application master takes %s MiB of one node, and %s tasks run at once."
            .formatted(
                room >> 20,
                JobProperty.NODE_MEMORY_MB.key(),
                room / job.containerBytes(),
                job.containerBytes() >> 20,
                plan.planner().tuning().granted(plan.planner().tuning().masterBytes()) >> 20,
                job.slots()),
        "Input: %s, so %s%% of it crosses the network.%s"
            .formatted(
                switch (work.store()) {
                  case HDFS ->
                      "on the workers, with a replication of "
                          + Math.min(job.nodes(), node.replication());
                  case ERASURE_CODED -> "on the workers, erasure-coded";
                  case REMOTE ->
                      "in a store that gives each task up to " + size(Network.STREAM_RATE) + "/s";
                },
                Figures.of(100.0 * (double) job.remoteBytes() / work.bytes()),
                profile.jarBytes() > 0
                    ? " The job's jar is " + ByteSize.format(profile.jarBytes()) + "."
                    : ""),
        "Assumed: %s/s of network and %s/s of disk for each node, and %s%% of the cores and containers%s. Masters are not counted."
            .formatted(
                size(node.network()),
                size(node.disk()),
                Figures.of(100 * node.usable()),
                profile.local()
                    ? "; YARN takes %s to start a job, and %s a container"
                        .formatted(
                            Figures.time(Profile.YARN_JOB_SECONDS),
                            Figures.time(Profile.CONTAINER_SECONDS))
                    : ""));
  }

  private static String size(double bytes) {
    return ByteSize.format((long) bytes);
  }

  private static String rounded(double count) {
    return Figures.of(new BigDecimal(count, new MathContext(2)).doubleValue());
  }
}
