package dev.wordmill.harness.plan;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.WordCounter;
import dev.wordmill.job.input.Locations;
import dev.wordmill.job.local.LocalEngine;
import dev.wordmill.planner.Profile;
import dev.wordmill.planner.TextShape;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.JobInfo;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryParser.TaskAttemptInfo;
import org.apache.hadoop.mapreduce.v2.jobhistory.JobHistoryUtils;

/** Makes a profile from the {@code .jhist} file of one Wordmill job. */
public final class History {
  /** For what a history does not hold. */
  private static final double USUAL_HEAPS_EXPONENT = 0.6;

  private static final double USUAL_TOP_SHARE = 0.05;
  private static final long USUAL_CONTAINER = 2L << 30;

  private History() {}

  public static Profile profile(String name, Configuration base) throws IOException {
    JobInfo info = parse(name, LocalEngine.prepare(base));
    Map<String, Long> counters = new HashMap<>();
    for (CounterGroup group : info.getTotalCounters()) {
      for (Counter counter : group) {
        counters.put(counter.getName(), counter.getValue());
      }
    }
    List<TaskAttemptInfo> maps = attempts(info, TaskType.MAP);
    List<TaskAttemptInfo> reducers = attempts(info, TaskType.REDUCE);
    if (counters.getOrDefault(WordCounter.TOKENS.name(), 0L) == 0
        || maps.isEmpty()
        || reducers.isEmpty()) {
      throw new IOException(name + " is not the history of a Wordmill job that found words");
    }
    int slots = mostAtOnce(maps);
    ClusterJob job =
        new ClusterJob(
            counters,
            maps.size(),
            reducers.size(),
            Math.ceil((double) maps.size() / slots),
            Math.ceil((double) reducers.size() / slots),
            (info.getFinishTime() - info.getSubmitTime()) / 1e3);
    int nodes =
        (int)
            maps.stream().map(task -> task.getHostname() + ":" + task.getPort()).distinct().count();
    int cores = (slots + nodes - 1) / nodes;
    return new Profile(
        Profile.FORMAT_VERSION,
        "the history of " + info.getJobId(),
        "that job's tokenizer",
        false,
        nodes,
        cores,
        cores * USUAL_CONTAINER,
        (long) job.get(WordCounter.TEXT_BYTES),
        1,
        shape(job),
        Map.of(job.mode(), job.costs()));
  }

  /** Copies a finished job's history from where the cluster keeps it. */
  public static void save(String jobId, Configuration conf, Path file) throws IOException {
    // The history server moves it from the first of these places to the second.
    for (String folder :
        List.of(
            JobHistoryUtils.getHistoryIntermediateDoneDirForUser(conf),
            JobHistoryUtils.getConfiguredHistoryServerDoneDirPrefix(conf) + "/*/*/*/*")) {
      var pattern = new org.apache.hadoop.fs.Path(folder, jobId + "-*.jhist");
      FileSystem fs = pattern.getFileSystem(conf);
      for (FileStatus found : requireNonNullElse(fs.globStatus(pattern), new FileStatus[0])) {
        try (InputStream in = fs.open(found.getPath())) {
          Files.write(file, in.readAllBytes());
          return;
        } catch (FileNotFoundException moved) {
          // It is in the next place.
        }
      }
    }
    throw new IOException("the cluster shows no history of " + jobId + "; ask its history server");
  }

  private static JobInfo parse(String name, Configuration conf) throws IOException {
    var path = Locations.resolve(name, conf);
    JobInfo info;
    try (FSDataInputStream in = path.getFileSystem(conf).open(path)) {
      info = new JobHistoryParser(in).parse();
    } catch (FileNotFoundException e) {
      throw new IOException(name + " does not exist", e);
    } catch (IOException | RuntimeException e) {
      throw new IOException(name + " is not a .jhist file; give the one of a finished job", e);
    }
    if (!"SUCCEEDED".equals(info.getJobStatus()) || info.getTotalCounters() == null) {
      throw new IOException(name + " is cut short, or its job did not succeed");
    }
    return info;
  }

  private static List<TaskAttemptInfo> attempts(JobInfo info, TaskType type) {
    return info.getAllTasks().values().stream()
        .filter(task -> task.getTaskType() == type)
        .map(task -> task.getAllTaskAttempts().get(task.getSuccessfulAttemptId()))
        .filter(Objects::nonNull)
        .toList();
  }

  private static int mostAtOnce(List<TaskAttemptInfo> tasks) {
    long[] starts = tasks.stream().mapToLong(TaskAttemptInfo::getStartTime).sorted().toArray();
    long[] ends = tasks.stream().mapToLong(TaskAttemptInfo::getFinishTime).sorted().toArray();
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

  /** With a combiner, the job shows the vocabulary at two sizes: of one split, and of them all. */
  private static TextShape shape(ClusterJob job) {
    double bytes = job.get(WordCounter.TEXT_BYTES);
    double words = job.get(TaskCounter.REDUCE_OUTPUT_RECORDS);
    double pairs = job.get(TaskCounter.REDUCE_INPUT_RECORDS);
    double size = Math.max(1, job.get(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES) / pairs - 4);
    double exponent =
        job.maps() == 1 || job.mode().equals("none")
            ? USUAL_HEAPS_EXPONENT
            : Math.max(0, 1 - Math.log(pairs / words) / Math.log(job.maps()));
    double more = words * Math.pow(2, exponent);
    double stored = job.get(WordCounter.STORED_BYTES);
    return new TextShape(
        bytes / stored,
        0,
        job.get(WordCounter.UNCUT_BYTES) > stored / 2 ? stored / job.maps() : 0,
        job.get(WordCounter.TOKENS) / bytes,
        size,
        USUAL_TOP_SHARE,
        List.of(
            new TextShape.Growth(bytes, words, words * size),
            new TextShape.Growth(2 * bytes, more, more * size)));
  }
}
