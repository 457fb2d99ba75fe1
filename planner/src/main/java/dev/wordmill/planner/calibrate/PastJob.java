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

/** A Wordmill job that ran on YARN, and what its tasks' times tell. */
public record PastJob(JobHistory history) {

  /**
   * The CPU time in which a task's JVM starts, which Hadoop's counter leaves out. It is that of the
   * test bed.
   */
  private static final double JVM_SECONDS = 2.7;

  /** A shorter pause is YARN's own, and says nothing of the network. */
  private static final double LEAST_WAIT = 3;

  /** A longer pause between the phases was a wait for a container. */
  private static final double LONGEST_TURN = 4;

  /** Takes a history that a user calls {@code name}, if it is that of a Wordmill job. */
  public static PastJob of(String name, JobHistory history) throws IOException {
    if (history.reducers().isEmpty() || sum(history.maps(), WordCounter.TOKENS) == 0) {
      throw new IOException(name + " is not the history of a Wordmill job that found words");
    }
    return new PastJob(history);
  }

  CombinerMode mode() {
    if (sum(maps(), WordCounter.TABLE_FLUSHES) > 0) {
      return CombinerMode.IN_MAPPER;
    }
    return sum(maps(), TaskCounter.COMBINE_INPUT_RECORDS) > 0
        ? CombinerMode.HADOOP
        : CombinerMode.NONE;
  }

  List<Task> maps() {
    return history.maps();
  }

  List<Task> reducers() {
    return history.reducers();
  }

  static double sum(List<Task> tasks, Enum<?> counter) {
    return tasks.stream().mapToDouble(task -> (double) task.get(counter)).sum();
  }

  private static double meanSeconds(List<Task> tasks, Enum<?> millis) {
    return sum(tasks, millis) / 1e3 / tasks.size();
  }

  double textBytes() {
    return sum(maps(), WordCounter.TEXT_BYTES);
  }

  double storedBytes() {
    return sum(maps(), WordCounter.STORED_BYTES);
  }

  /**
   * Whether the mappers read most of their input from other hosts. Jobs of release 0.1.0 do not
   * say.
   */
  boolean readRemotely() {
    return maps().stream()
            .anyMatch(task -> task.counters().containsKey(WordCounter.BYTES_READ_ON_NODE.name()))
        && sum(maps(), WordCounter.BYTES_READ_ON_NODE) < storedBytes() / 2;
  }

  private double mapSeconds() {
    return maps().stream().mapToDouble(task -> task.end() - task.start()).average().orElseThrow();
  }

  private double mapCpu() {
    return meanSeconds(maps(), TaskCounter.CPU_MILLISECONDS);
  }

  /** What a task takes before its work, with no core to spare. */
  double startSeconds() {
    return Math.max(
        JVM_SECONDS,
        mapSeconds() - Math.max(mapCpu(), meanSeconds(maps(), WordCounter.MAPPER_MILLIS)));
  }

  /**
   * Tasks count by their CPU time, so that no wait for maps or for the network is taken for work.
   * Only mappers that had their input at hand count by the clock if that is more, since a tokenizer
   * may wait.
   */
  Observation observation() {
    double start = startSeconds();
    double mapping =
        readRemotely() && mapCpu() > 0 ? mapCpu() : Math.max(mapCpu(), mapSeconds() - start);
    double cpu = meanSeconds(reducers(), TaskCounter.CPU_MILLISECONDS);
    double shuffled = sum(reducers(), TaskCounter.REDUCE_INPUT_RECORDS);
    return new Observation(
        textBytes() / maps().size(),
        sum(maps(), TaskCounter.MAP_OUTPUT_RECORDS) / maps().size(),
        Math.max(0, sum(maps(), TaskCounter.SPILLED_RECORDS) - shuffled) / maps().size(),
        (shuffled + sum(reducers(), TaskCounter.REDUCE_OUTPUT_RECORDS)) / reducers().size(),
        start + mapping,
        start + (cpu > 0 ? cpu : meanSeconds(reducers(), WordCounter.REDUCER_MILLIS)),
        phases().startup());
  }

  /** How much faster its mappers were than with no core to spare. */
  double speed() {
    return Math.max(1, observation().mapSeconds() / mapSeconds());
  }

  /** As the model divides a job. */
  public Phases phases() {
    double mapsEnd = end(maps());
    double map = mapsEnd - start(maps()) + YarnModel.GAP_SECONDS;
    double turn =
        Math.max(0, Math.min(LONGEST_TURN, start(reducers()) - mapsEnd) - YarnModel.GAP_SECONDS);
    double later = end(reducers()) - mapsEnd - turn;
    double shuffle = Math.min(later, shuffleWait());
    return new Phases(
        Math.max(0, history.wallSeconds() - map - later), map, shuffle, later - shuffle);
  }

  /** When a reducer had all its pairs. */
  public static double copied(Task reducer) {
    return Math.max(reducer.start(), reducer.end() - reducer.get(WordCounter.REDUCER_MILLIS) / 1e3);
  }

  /** The longest that a reducer did nothing but wait for pairs once the last map had ended. */
  private double shuffleWait() {
    double mapsEnd = end(maps());
    double start = startSeconds();
    return reducers().stream().mapToDouble(task -> idle(task, mapsEnd, start)).reduce(0, Math::max);
  }

  private static double idle(Task reducer, double since, double startSeconds) {
    double copyCpu =
        Math.max(
                0,
                reducer.get(TaskCounter.CPU_MILLISECONDS) - reducer.get(WordCounter.REDUCER_MILLIS))
            / 1e3;
    return copied(reducer) - Math.max(since, reducer.start() + startSeconds) - copyCpu;
  }

  /** The rate of a node's link, if tasks waited for it; else 0. */
  double network() {
    double start = startSeconds();
    double rate = 0;
    if (readRemotely() && mapSeconds() - start - mapCpu() > LEAST_WAIT) {
      double waves = Math.ceil((double) maps().size() / slots());
      double remote = storedBytes() - sum(maps(), WordCounter.BYTES_READ_ON_NODE);
      rate =
          remote
              / hosts(maps())
              / Math.max(
                  LEAST_WAIT,
                  phases().map()
                      - (start + YarnModel.GAP_SECONDS)
                          * Math.max(1, waves * hosts(maps()) / slots()));
    }
    if (nodes() > 1 && shuffleWait() > LEAST_WAIT) {
      double firstOutput = maps().stream().mapToDouble(Task::end).min().orElseThrow();
      for (List<Task> onNode : reducers().stream().collect(groupingBy(Task::node)).values()) {
        double own =
            sum(
                    maps().stream()
                        .filter(task -> task.node().equals(onNode.get(0).node()))
                        .toList(),
                    WordCounter.TEXT_BYTES)
                / textBytes();
        double seconds =
            onNode.stream()
                .mapToDouble(task -> idle(task, firstOutput, start))
                .reduce(LEAST_WAIT, Math::max);
        rate = Math.max(rate, sum(onNode, TaskCounter.REDUCE_SHUFFLE_BYTES) * (1 - own) / seconds);
      }
    }
    return rate / Network.PAYLOAD;
  }

  int nodes() {
    return hosts(history.tasks());
  }

  private static int hosts(List<Task> tasks) {
    return (int) tasks.stream().map(Task::node).distinct().count();
  }

  /** The most tasks that ran at once. */
  int slots() {
    double[] starts = history.tasks().stream().mapToDouble(Task::start).sorted().toArray();
    double[] ends = history.tasks().stream().mapToDouble(Task::end).sorted().toArray();
    int most = 1;
    int ended = 0;
    for (int i = 0; i < starts.length; i++) {
      while (ended < i && ends[ended] <= starts[i]) {
        ended++;
      }
      most = Math.max(most, i + 1 - ended);
    }
    return most;
  }

  /** The share of the maps that had ended when the first reducer started. */
  double slowStart() {
    double first = start(reducers());
    return (double) maps().stream().filter(task -> task.end() <= first).count() / maps().size();
  }

  private static double start(List<Task> tasks) {
    return tasks.stream().mapToDouble(Task::start).min().orElseThrow();
  }

  private static double end(List<Task> tasks) {
    return tasks.stream().mapToDouble(Task::end).max().orElseThrow();
  }
}
