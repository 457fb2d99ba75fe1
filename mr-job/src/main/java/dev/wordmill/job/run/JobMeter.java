package dev.wordmill.job.run;

import dev.wordmill.job.TaskNotes;
import dev.wordmill.job.WordCounter;
import dev.wordmill.job.input.Damage;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.local.LocalEngine;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Makes the report of a finished job. */
final class JobMeter {
  private final Job job;
  private final Map<String, Long> counters = new TreeMap<>();

  JobMeter(Job job) throws IOException {
    this.job = job;
    for (CounterGroup group : job.getCounters()) {
      for (Counter counter : group) {
        counters.put(counter.getName(), counter.getValue());
      }
    }
  }

  long get(Enum<?> counter) {
    return counters.getOrDefault(counter.name(), 0L);
  }

  /** What lenient reading did, and whether the words look like phrases. */
  List<String> notes(TaskNotes tasks) throws IOException {
    List<String> notes = new ArrayList<>();
    for (Damage.Kind kind : Damage.Kind.values()) {
      if (get(kind) > 0) {
        notes.add(kind.note(get(kind), tasks.places(kind)));
      }
    }
    if (2 * get(WordCounter.UNSPACED_BYTES) > get(WordCounter.TEXT_BYTES)) {
      notes.add(
          "this text is mostly unspaced, so these \"words\" are whole phrases; -t icu cuts them");
    }
    return notes;
  }

  JobReport report(InputFiles input, double wall, JobWatch.Phases phases, List<String> notes)
      throws IOException {
    int slots = LocalEngine.slots(job.getConfiguration());
    int reducers = job.getNumReduceTasks();
    double reduceSeconds =
        get(WordCounter.REDUCER_MILLIS) / 1e3 / (slots == 0 ? reducers : Math.min(reducers, slots));
    return new JobReport(
        job.getJobID().toString(),
        input.files().size(),
        input.bytes(),
        get(WordCounter.TEXT_BYTES),
        get(WordCounter.TOKENS),
        get(TaskCounter.REDUCE_OUTPUT_RECORDS),
        job.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 0),
        reducers,
        slots,
        get(TaskCounter.MAP_OUTPUT_RECORDS),
        get(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES),
        wall,
        phases.mapSeconds(),
        Math.max(0, phases.laterSeconds() - reduceSeconds),
        reduceSeconds,
        (slots == 0 ? get(TaskCounter.CPU_MILLISECONDS) : processCpuMillis()) / 1e3,
        (slots == 0 ? get(TaskCounter.GC_TIME_MILLIS) : processGcMillis()) / 1e3,
        slots == 0
            ? get(TaskCounter.MAP_PHYSICAL_MEMORY_BYTES_MAX)
            : ProcessMemory.peakBytes(ProcessHandle.current()),
        counters,
        notes);
  }

  private static long processCpuMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  private static long processGcMillis() {
    long millis = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      millis += collector.getCollectionTime();
    }
    return millis;
  }
}
