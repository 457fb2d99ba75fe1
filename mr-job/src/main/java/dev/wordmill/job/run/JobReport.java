package dev.wordmill.job.run;

import dev.wordmill.job.ShuffleMode;
import dev.wordmill.text.ByteSize;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * What a finished job did and what it cost. As JSON, it is the file of {@code count --stats}.
 *
 * @param inputBytes the input's size as stored
 * @param textBytes the UTF-8 text that the mappers saw, after decompression and decoding
 * @param shuffleBytes the map output as it is sent to the reducers
 * @param slots the local runner's map slots, or 0 on a cluster
 * @param wallSeconds from listing the input to the finished output
 * @param mapSeconds from submission until the last map task ended
 * @param shuffleSeconds the rest of the job that was not spent in the reducers
 * @param reduceSeconds time in the reducers
 * @param partSeconds {@code wallSeconds} split into startUp, read, tokenize, sort, combine,
 *     shuffle, reduce and write; empty if the cluster lost the tasks' times
 * @param cpuSeconds this process's CPU time so far on the local runner, else that of the tasks
 * @param mapCpuSeconds the part of that which fell in {@code mapSeconds} on the local runner, else
 *     0
 * @param gcSeconds likewise, the time spent collecting garbage
 * @param peakMemoryBytes this process's peak resident size, or the largest task's; 0 if unknown
 * @param settings the properties that bear on speed, as the job ran with them
 * @param cluster its nodes, vcores and memory, and the system, JVM and Hadoop that a map task ran
 *     on; empty for the local runner
 * @param counters every counter of the job, by name. If the cluster lost them there are none, and
 *     the sizes and times that come from them are 0
 * @param groups the totals of each group, of which the first 100,000 are listed; none if words are
 *     not counted by group
 * @param notes things that the user should know about the input, a line each
 */
public record JobReport(
    String jobId,
    int inputFiles,
    long inputBytes,
    long textBytes,
    long tokens,
    long distinctWords,
    int mapTasks,
    int reduceTasks,
    int slots,
    long mapOutputRecords,
    long shuffleBytes,
    double wallSeconds,
    double mapSeconds,
    double shuffleSeconds,
    double reduceSeconds,
    Map<String, Double> partSeconds,
    double cpuSeconds,
    double mapCpuSeconds,
    double gcSeconds,
    long peakMemoryBytes,
    ShuffleMode shuffle,
    Map<String, String> settings,
    Map<String, String> cluster,
    Map<String, Long> counters,
    List<Group> groups,
    List<String> notes) {

  public JobReport {
    partSeconds = Objects.requireNonNullElse(partSeconds, Map.of()); // Release 0.2.0 wrote none.
  }

  /** A group's words and distinct words, with those that are under the least count. */
  public record Group(String group, long tokens, long distinctWords) {}

  /** The run in one line. */
  public String summary() {
    return String.format(
        Locale.ROOT,
        "%,d word%s, %,d distinct, from %s in %,d file%s, in %.1f s",
        tokens,
        tokens == 1 ? "" : "s",
        distinctWords,
        ByteSize.format(inputBytes),
        inputFiles,
        inputFiles == 1 ? "" : "s",
        wallSeconds);
  }
}
