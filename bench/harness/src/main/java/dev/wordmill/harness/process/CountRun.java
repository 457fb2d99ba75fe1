package dev.wordmill.harness.process;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.results.Metric;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One {@code wordmill count}, run through the launcher as users run it. The report is null if it
 * failed.
 */
public record CountRun(Child process, @Nullable JobReport report) {
  /**
   * Runs a job, and discards its counts unless there is an {@code output}.
   *
   * @param properties Hadoop's, which win over the user's own
   */
  public static CountRun of(
      Install install,
      Setup setup,
      JobSettings job,
      Map<String, String> properties,
      @Nullable Path output,
      Duration timeout,
      Scratch scratch)
      throws IOException, InterruptedException {
    return of(install, setup, job, properties, output, Map.of(), timeout, scratch);
  }

  /** The same, with more variables in its environment. */
  public static CountRun of(
      Install install,
      Setup setup,
      JobSettings job,
      Map<String, String> properties,
      @Nullable Path output,
      Map<String, String> variables,
      Duration timeout,
      Scratch scratch)
      throws IOException, InterruptedException {
    Path stats = scratch.path().resolve("stats-" + UUID.randomUUID() + ".json");
    List<String> command = install.launcher();
    command.addAll(List.of("count", "--stats=" + stats, "--tokenizer=" + job.words().tokenizer()));
    command.addAll(setup.arguments(job));
    Cluster.Address cluster = setup.cluster().address();
    if (cluster.folder() != null) {
      command.add("--cluster=" + cluster.folder().toAbsolutePath());
    }
    Map<String, String> all = new LinkedHashMap<>(cluster.properties());
    all.putAll(properties);
    all.forEach((key, value) -> command.add("-D" + key + "=" + value));
    if (output != null) {
      command.add("--output=" + Locations.name(output));
    }
    command.add("--");
    command.addAll(job.inputs());
    Child process = Child.run(command, variables, timeout, scratch);
    return new CountRun(
        process,
        process.succeeded()
            ? new ObjectMapper()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .readValue(stats.toFile(), JobReport.class)
            : null);
  }

  /** The property that gives the local runner so many map slots; none for 0. */
  public static Map<String, String> slots(int slots) {
    return slots == 0 ? Map.of() : Map.of(JobProperty.LOCAL_MAPS.key(), Integer.toString(slots));
  }

  /**
   * The process's wall time in parts, or none if the job did not report them. The time outside the
   * job, such as the JVM's start, is start-up.
   */
  public Map<Metric, Double> parts() {
    Map<Metric, Double> parts = new EnumMap<>(Metric.class);
    if (report != null && !report.partSeconds().isEmpty()) {
      for (Metric part : Metric.PARTS) {
        parts.put(
            part, report.partSeconds().getOrDefault(part.id().replace("PartSeconds", ""), 0.0));
      }
      parts.merge(Metric.PART_START_UP, process.wallSeconds() - report.wallSeconds(), Double::sum);
    }
    return parts;
  }

  /** Returns the report, or throws if the run failed or has no counters. */
  public JobReport require() throws IOException {
    process.orThrow();
    if (requireNonNull(report).counters().isEmpty()) {
      throw new IOException("the cluster lost a run's counters; start its history server");
    }
    return report;
  }
}
