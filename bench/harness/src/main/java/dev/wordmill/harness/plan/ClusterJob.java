package dev.wordmill.harness.plan;

import dev.wordmill.job.WordCounter;
import dev.wordmill.planner.Costs;
import java.util.Map;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * A Wordmill job that ran on YARN, as its counters describe it.
 *
 * @param mapWaves how many tasks' time the map phase took, and likewise {@code reduceWaves}
 */
record ClusterJob(
    Map<String, Long> counters,
    int maps,
    int reducers,
    double mapWaves,
    double reduceWaves,
    double wallSeconds) {
  /** The most that compiling takes of a mapper's time. One job cannot show it, so it is assumed. */
  private static final double WARM_UP_SECONDS = 0.8;

  double get(Enum<?> counter) {
    return counters.getOrDefault(counter.name(), 0L);
  }

  String mode() {
    if (get(WordCounter.TABLE_FLUSHES) > 0) {
      return "in-mapper";
    }
    return get(TaskCounter.COMBINE_INPUT_RECORDS) > 0 ? "hadoop" : "none";
  }

  Costs costs() {
    double map = get(JobCounter.MILLIS_MAPS) / 1e3 / maps;
    double reduce = get(JobCounter.MILLIS_REDUCES) / 1e3 / reducers;
    double reducing = get(WordCounter.REDUCER_MILLIS) / 1e3 / reducers;
    double mapping = get(WordCounter.MAPPER_MILLIS) / 1e3 / maps;
    // Outside its mapper, a task starts its JVM, as a reducer does, and sorts its last spill.
    double start = Math.max(0, Math.min(map - mapping, reduce - reducing));
    double warmUp = Math.min(WARM_UP_SECONDS, 0.8 * (map - start));
    double reduceWarmUp = Math.min(WARM_UP_SECONDS / 4, 0.8 * reducing);
    double pairs = get(TaskCounter.REDUCE_INPUT_RECORDS) + get(TaskCounter.REDUCE_OUTPUT_RECORDS);
    return new Costs(
        Math.max(0, wallSeconds - mapWaves * map - reduceWaves * reduce),
        start,
        warmUp,
        (map - start - warmUp) * maps / get(WordCounter.TEXT_BYTES),
        0,
        Math.max(0, reduce - reducing),
        reduceWarmUp,
        (reducing - reduceWarmUp) * reducers / Math.max(1, pairs));
  }
}
