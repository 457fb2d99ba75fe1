package dev.wordmill.planner.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.results.Documents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A calibration, as {@code --save-profile} stores it.
 *
 * @param source how it was measured
 * @param tokenizer the tokenizer's name, and the word options
 * @param local whether it was measured on the local runner, where tasks need no container
 * @param nodes how many nodes it was measured on, each with {@code cores}
 * @param memoryBytes the machine's memory or, on a cluster, what each node has for containers
 * @param network a link's bytes a second if tasks were seen to wait for it, or 0
 * @param measuredBytes the size of the text that the vocabulary was measured on
 * @param jarBytes the size of the job jar, or 0 if its upload is included in the job's fixed cost
 * @param soloSpeed how many times as fast a task is when the other cores are idle
 * @param costs by combiner mode
 * @param clusterCosts the costs with Hadoop's shuffle, for modes that ran locally with the direct
 *     one
 */
public record Profile(
    int formatVersion,
    String source,
    String tokenizer,
    boolean local,
    int nodes,
    int cores,
    long memoryBytes,
    double network,
    long measuredBytes,
    long jarBytes,
    double soloSpeed,
    TextStatistics text,
    Map<CombinerMode, Costs> costs,
    Map<CombinerMode, Costs> clusterCosts,
    Accuracy accuracy) {

  public static final int FORMAT_VERSION = 2;

  /** The job jar's size with the default tokenizer, for a profile of format 1. */
  private static final long ASSUMED_JAR_BYTES = 22_000_000;

  /** The fixed costs that YARN adds to a local calibration, as measured on the test bed. */
  public static final double YARN_JOB_SECONDS = 15;

  public static final double CONTAINER_SECONDS = 3;

  public Profile {
    if (costs.isEmpty()
        || nodes < 1
        || cores < 1
        || measuredBytes < 1
        || jarBytes < 0
        || !(network >= 0 && soloSpeed >= 1)) {
      throw new IllegalArgumentException(
          "it needs costs for a combiner mode, and a machine and sizes above 0");
    }
  }

  public static Profile read(Path file) throws IOException {
    return Documents.read(file, Profile.class, FORMAT_VERSION, Profile::migrate);
  }

  /** Whether a file is a profile, of any format. */
  public static boolean isIn(Path file) {
    return Documents.holds(file, Profile.class, FORMAT_VERSION, Profile::migrate);
  }

  /** Brings a profile of format 1, which checked nothing, up to the present one. */
  public static void migrate(ObjectNode profile) {
    profile
        .put("formatVersion", FORMAT_VERSION)
        .put("network", 0.0)
        .put("jarBytes", ASSUMED_JAR_BYTES)
        .putObject("clusterCosts");
    profile.set("accuracy", Documents.toTree(Accuracy.UNCHECKED));
    profile
        .findParents("warmUp")
        .forEach(mode -> ((ObjectNode) mode).put("warmBytes", 2e6).put("perMerged", 0.0));
    profile
        .findParents("unpackSeconds")
        .forEach(statistics -> ((ObjectNode) statistics).put("readerSeconds", 0.0));
  }

  /** The combiner modes whose costs were measured and are plausible. */
  public List<CombinerMode> modes() {
    return costs.keySet().stream().filter(mode -> impossibility(mode) == null).sorted().toList();
  }

  /** Why the costs of a mode cannot be right, as a sentence; or null. */
  public @Nullable String impossibility(CombinerMode mode) {
    String claim =
        Stream.of(costs.get(mode), clusterCosts.get(mode))
            .filter(Objects::nonNull)
            .map(each -> each.impossibility(mode, text.tokensPerByte()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    return claim == null
        ? null
        : "the costs of --combiner %s say that %s, which cannot be; calibrate again on a quiet machine"
            .formatted(mode, claim);
  }

  Costs costs(CombinerMode mode, boolean onYarn) {
    Costs own = costs.get(mode);
    if (own == null) {
      throw new IllegalArgumentException(
          "--combiner " + mode + " was not measured, only " + costs.keySet());
    } else if (impossibility(mode) != null) {
      throw new IllegalArgumentException(impossibility(mode));
    }
    return local && onYarn
        ? clusterCosts
            .getOrDefault(mode, own)
            .plus(YARN_JOB_SECONDS, CONTAINER_SECONDS, CONTAINER_SECONDS)
        : own;
  }
}
