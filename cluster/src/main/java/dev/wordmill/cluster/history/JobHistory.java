package dev.wordmill.cluster.history;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.storage.Locations;
import dev.wordmill.storage.PlainLocalFileSystem;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.JobInfo;
import org.jspecify.annotations.Nullable;

/**
 * The tasks of any MapReduce job that succeeded, from its {@code .jhist} file or from its cluster.
 *
 * @param wallSeconds the job's time, without any wait in its queue
 */
public record JobHistory(String jobId, List<Task> maps, List<Task> reducers, double wallSeconds) {
  /**
   * An application master that starts later than this after its submission has waited in a queue.
   */
  private static final long LAUNCH_MILLIS = 5000;

  /** A task's successful attempt. Its times are in seconds from the job's start. */
  public record Task(String node, double start, double end, Map<String, Long> counters) {
    public long get(Enum<?> counter) {
      return counters.getOrDefault(counter.name(), 0L);
    }
  }

  private List<Task> tasks() {
    return Stream.concat(maps.stream(), reducers.stream()).toList();
  }

  /** The sum of a counter over the map tasks. */
  public double mapTotal(Enum<?> counter) {
    return total(maps, counter);
  }

  /** The sum of a counter over the reducers. */
  public double reduceTotal(Enum<?> counter) {
    return total(reducers, counter);
  }

  public static double total(List<Task> tasks, Enum<?> counter) {
    return tasks.stream().mapToDouble(task -> (double) task.get(counter)).sum();
  }

  public static double firstStart(List<Task> tasks) {
    return tasks.stream().mapToDouble(Task::start).min().orElseThrow();
  }

  public static double lastEnd(List<Task> tasks) {
    return tasks.stream().mapToDouble(Task::end).max().orElseThrow();
  }

  public static int distinctNodes(List<Task> tasks) {
    return (int) tasks.stream().map(Task::node).distinct().count();
  }

  /** How many nodes ran a task. */
  public int nodes() {
    return distinctNodes(tasks());
  }

  /** The most tasks that ran at once. */
  public int peakTasks() {
    double[] starts = tasks().stream().mapToDouble(Task::start).sorted().toArray();
    double[] ends = tasks().stream().mapToDouble(Task::end).sorted().toArray();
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
  public double slowStart() {
    double first = firstStart(reducers);
    return (double) maps.stream().filter(task -> task.end() <= first).count() / maps.size();
  }

  /** What the reducers wrote to any file system but their local disks. */
  public double outputBytes() {
    return reducers.stream()
        .flatMap(task -> task.counters().entrySet().stream())
        .filter(counter -> counter.getKey().matches("(?!FILE_)[A-Z0-9]+_BYTES_WRITTEN"))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  /** Reads the {@code .jhist} file of a job that succeeded, from any file system. */
  public static JobHistory read(String name, Configuration conf) throws IOException {
    JobInfo info = parse(name, conf);
    long start =
        requireNonNullElse(info.getAMInfos(), List.<JobHistoryParser.AMInfo>of()).stream()
            .limit(1)
            .mapToLong(master -> master.getStartTime() - LAUNCH_MILLIS)
            .reduce(info.getSubmitTime(), Math::max);
    return new JobHistory(
        info.getJobId().toString(),
        tasks(info, TaskType.MAP, start),
        tasks(info, TaskType.REDUCE, start),
        (info.getFinishTime() - start) / 1e3);
  }

  /**
   * Asks the cluster for the task reports of a job that has just ended. The job's owner may do that
   * even where the history file is unreadable, but the reports name no nodes.
   */
  public static JobHistory ask(String jobId, double wallSeconds, Configuration conf)
      throws IOException, InterruptedException {
    var cluster = new org.apache.hadoop.mapreduce.Cluster(conf);
    try {
      Job job = cluster.getJob(JobID.forName(jobId));
      if (job == null) {
        throw new IOException("the cluster has forgotten " + jobId + "; start its history server");
      }
      long start = job.getStartTime();
      Function<TaskReport[], List<Task>> tasks =
          reports ->
              Stream.of(reports)
                  .map(
                      report ->
                          task(
                              "",
                              report.getStartTime() - start,
                              report.getFinishTime() - start,
                              report.getTaskCounters()))
                  .toList();
      return new JobHistory(
          jobId,
          tasks.apply(job.getTaskReports(TaskType.MAP)),
          tasks.apply(job.getTaskReports(TaskType.REDUCE)),
          wallSeconds);
    } finally {
      cluster.close();
    }
  }

  private static Task task(
      String node, long startMillis, long endMillis, @Nullable Counters counters) {
    return new Task(
        node, startMillis / 1e3, endMillis / 1e3, counters == null ? Map.of() : byName(counters));
  }

  /** The counters of all groups, by their names alone. */
  public static Map<String, Long> byName(Counters groups) {
    Map<String, Long> counters = new TreeMap<>();
    for (CounterGroup group : groups) {
      for (Counter counter : group) {
        counters.put(counter.getName(), counter.getValue());
      }
    }
    return counters;
  }

  private static JobInfo parse(String name, Configuration conf) throws IOException {
    var path = Locations.resolve(name, conf);
    JobInfo info;
    try (FSDataInputStream in = PlainLocalFileSystem.orOther(path, conf).open(path)) {
      info = new JobHistoryParser(in).parse();
    } catch (FileNotFoundException e) {
      throw new IOException(name + " does not exist, or is not a file", e);
    } catch (IOException | RuntimeException e) {
      throw new IOException(name + " is not a .jhist file; give the one of a finished job", e);
    }
    if (!"SUCCEEDED".equals(info.getJobStatus()) || info.getTotalCounters() == null) {
      throw new IOException(name + " is cut short, or its job did not succeed");
    }
    return info;
  }

  private static List<Task> tasks(JobInfo info, TaskType type, long start) {
    return info.getAllTasks().values().stream()
        .filter(task -> task.getTaskType() == type)
        .map(task -> task.getAllTaskAttempts().get(task.getSuccessfulAttemptId()))
        .filter(Objects::nonNull)
        .map(
            run ->
                task(
                    run.getHostname() + ":" + run.getPort(),
                    run.getStartTime() - start,
                    run.getFinishTime() - start,
                    run.getCounters()))
        .sorted(Comparator.comparingDouble(Task::start))
        .toList();
  }
}
