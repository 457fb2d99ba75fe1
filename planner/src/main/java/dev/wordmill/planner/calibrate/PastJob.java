package dev.wordmill.planner.calibrate;

import static java.util.stream.Collectors.groupingBy;

import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.cluster.history.JobHistory.Task;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.planner.model.Network;
import dev.wordmill.planner.model.Phases;
import dev.wordmill.planner.model.YarnModel;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * Interprets the history of a Wordmill job in the model's terms: its combiner mode, its phases, the
 * work of its tasks, and any wait for the network.
 */
public record PastJob(JobHistory history) {

  /**
   * The CPU time to launch a task's JVM, which Hadoop's counter leaves out. It was measured on the
   * test bed.
   */
  private static final double JVM_SECONDS = 2.7;

  /** A shorter wait is YARN's own latency, and says nothing about the network. */
  private static final double LEAST_WAIT = 3;

  /**
   * The most time between the map and reduce phases that counts as start-up. Any more was a wait
   * for a container.
   */
  private static final double LONGEST_HANDOVER = 4;

  /** Checks that a history is of a Wordmill job. {@code name} is for the error message. */
  public static PastJob of(String name, JobHistory history) throws IOException {
    if (history.reducers().isEmpty() || history.mapTotal(WordCounter.TOKENS) == 0) {
      throw new IOException(name + " is not the history of a Wordmill job that found words");
    }
    return new PastJob(history);
  }

  CombinerMode mode() {
    if (history.mapTotal(WordCounter.TABLE_FLUSHES) > 0) {
      return CombinerMode.IN_MAPPER;
    }
    return history.mapTotal(TaskCounter.COMBINE_INPUT_RECORDS) > 0
        ? CombinerMode.HADOOP
        : CombinerMode.NONE;
  }

  List<Task> maps() {
    return history.maps();
  }

  List<Task> reducers() {
    return history.reducers();
  }

  private static double meanSeconds(List<Task> tasks, Enum<?> millis) {
    return JobHistory.total(tasks, millis) / 1e3 / tasks.size();
  }

  double textBytes() {
    return history.mapTotal(WordCounter.TEXT_BYTES);
  }

  double storedBytes() {
    return history.mapTotal(WordCounter.STORED_BYTES);
  }

  /**
   * Whether the mappers read most of their input from other hosts. Jobs of release 0.1.0 do not
   * say.
   */
  boolean readRemotely() {
    return maps().stream()
            .anyMatch(task -> task.counters().containsKey(WordCounter.BYTES_READ_ON_NODE.name()))
        && history.mapTotal(WordCounter.BYTES_READ_ON_NODE) < storedBytes() / 2;
  }

  private double mapSeconds() {
    return maps().stream().mapToDouble(task -> task.end() - task.start()).average().orElseThrow();
  }

  private double mapCpu() {
    return meanSeconds(maps(), TaskCounter.CPU_MILLISECONDS);
  }

  /** A task's launch time, with all cores busy. */
  double startSeconds() {
    return Math.max(
        JVM_SECONDS,
        mapSeconds() - Math.max(mapCpu(), meanSeconds(maps(), WordCounter.MAPPER_MILLIS)));
  }

  /**
   * Tasks are timed by their CPU time, so that waiting for maps or the network does not count as
   * work. Mappers with local input are timed by the clock if that is more, since a tokenizer may
   * block.
   */
  Observation observation() {
    double start = startSeconds();
    double mapSeconds =
        readRemotely() && mapCpu() > 0 ? mapCpu() : Math.max(mapCpu(), mapSeconds() - start);
    double cpu = meanSeconds(reducers(), TaskCounter.CPU_MILLISECONDS);
    double shuffled = history.reduceTotal(TaskCounter.REDUCE_INPUT_RECORDS);
    return new Observation(
        textBytes() / maps().size(),
        history.mapTotal(TaskCounter.MAP_OUTPUT_RECORDS) / maps().size(),
        Math.max(0, history.mapTotal(TaskCounter.SPILLED_RECORDS) - shuffled) / maps().size(),
        (shuffled + history.reduceTotal(TaskCounter.REDUCE_OUTPUT_RECORDS)) / reducers().size(),
        start + mapSeconds,
        start + (cpu > 0 ? cpu : meanSeconds(reducers(), WordCounter.REDUCER_MILLIS)),
        phases().startup());
  }

  /** How many times as fast its mappers ran as they would with all cores busy. */
  double speed() {
    return Math.max(1, observation().mapSeconds() / mapSeconds());
  }

  /** The job's time, divided into phases as the model divides it. */
  public Phases phases() {
    double mapsEnd = JobHistory.lastEnd(maps());
    double map = mapsEnd - JobHistory.firstStart(maps()) + YarnModel.HEARTBEAT_SECONDS;
    double handover =
        Math.max(
            0,
            Math.min(LONGEST_HANDOVER, JobHistory.firstStart(reducers()) - mapsEnd)
                - YarnModel.HEARTBEAT_SECONDS);
    double afterMaps = JobHistory.lastEnd(reducers()) - mapsEnd - handover;
    double shuffle = Math.min(afterMaps, shuffleWait());
    return new Phases(
        Math.max(0, history.wallSeconds() - map - afterMaps), map, shuffle, afterMaps - shuffle);
  }

  /** The time at which a reducer finished copying map output. */
  public static double copyEnd(Task reducer) {
    return Math.max(reducer.start(), reducer.end() - reducer.get(WordCounter.REDUCER_MILLIS) / 1e3);
  }

  /** The longest that a reducer did nothing but wait for pairs once the last map had ended. */
  private double shuffleWait() {
    double mapsEnd = JobHistory.lastEnd(maps());
    double start = startSeconds();
    return reducers().stream().mapToDouble(task -> idle(task, mapsEnd, start)).reduce(0, Math::max);
  }

  private static double idle(Task reducer, double since, double startSeconds) {
    double copyCpu =
        Math.max(
                0,
                reducer.get(TaskCounter.CPU_MILLISECONDS) - reducer.get(WordCounter.REDUCER_MILLIS))
            / 1e3;
    return copyEnd(reducer) - Math.max(since, reducer.start() + startSeconds) - copyCpu;
  }

  /** The bytes a second of a node's link if tasks waited for the network, else 0. */
  double network() {
    return Math.max(inputRate(), shuffleRate()) / Network.PAYLOAD;
  }

  /** The bytes a second at which a node took in remote input, if its mappers waited for that. */
  private double inputRate() {
    double start = startSeconds();
    if (!readRemotely() || mapSeconds() - start - mapCpu() <= LEAST_WAIT) {
      return 0;
    }
    int hosts = JobHistory.distinctNodes(maps());
    int slots = history.peakTasks();
    double waves = Math.ceil((double) maps().size() / slots);
    double launching = (start + YarnModel.HEARTBEAT_SECONDS) * Math.max(1, waves * hosts / slots);
    double remote = storedBytes() - history.mapTotal(WordCounter.BYTES_READ_ON_NODE);
    return remote / hosts / Math.max(LEAST_WAIT, phases().map() - launching);
  }

  /** The highest rate at which a node fetched map output, if reducers waited for that. */
  private double shuffleRate() {
    if (history.nodes() < 2 || shuffleWait() <= LEAST_WAIT) {
      return 0;
    }
    double start = startSeconds();
    double firstOutput = maps().stream().mapToDouble(Task::end).min().orElseThrow();
    double rate = 0;
    for (List<Task> onNode : reducers().stream().collect(groupingBy(Task::node)).values()) {
      List<Task> localMaps =
          maps().stream().filter(task -> task.node().equals(onNode.get(0).node())).toList();
      double localShare = JobHistory.total(localMaps, WordCounter.TEXT_BYTES) / textBytes();
      double fetched = JobHistory.total(onNode, TaskCounter.REDUCE_SHUFFLE_BYTES);
      double seconds =
          onNode.stream()
              .mapToDouble(task -> idle(task, firstOutput, start))
              .reduce(LEAST_WAIT, Math::max);
      rate = Math.max(rate, fetched * (1 - localShare) / seconds);
    }
    return rate;
  }
}
