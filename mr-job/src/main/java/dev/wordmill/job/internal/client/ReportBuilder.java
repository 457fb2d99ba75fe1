package dev.wordmill.job.internal.client;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.cluster.history.TaskSpans;
import dev.wordmill.input.read.Damage;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.job.internal.handover.TaskNotes;
import dev.wordmill.job.internal.reduce.WordListWriter;
import dev.wordmill.job.internal.timing.WallTimeParts;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.job.options.SpeedProperties;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Makes the report of a finished job. */
public final class ReportBuilder {
  private final Execution execution;
  private final List<String> allNotes = new ArrayList<>();
  private final Cluster cluster;
  private final WordCountJob job;
  private final JobWatch.Outcome outcome;
  private final Map<String, Long> counters;
  private final TaskNotes tasks;
  private final Map<String, String> facts;
  private final List<JobReport.Group> groups;

  /** Reads all that it needs from the job's draft, which may be published afterwards. */
  public ReportBuilder(FinishedJob finished, List<String> configurationNotes) throws IOException {
    execution = finished.execution();
    cluster = execution.cluster();
    job = finished.job();
    outcome = finished.outcome();
    tasks = finished.tasks();
    facts = new LinkedHashMap<>(finished.clusterFacts());
    facts.putAll(tasks.facts());
    groups = WordListWriter.totals(tasks);
    counters = JobHistory.byName(outcome.counters());
    if (counters.isEmpty()) {
      finished
          .draft()
          .forEach(
              (word, start, end, count) -> {
                counters.merge(WordCounter.TOKENS.name(), count, Long::sum);
                counters.merge(TaskCounter.REDUCE_OUTPUT_RECORDS.name(), 1L, Long::sum);
              });
    }
    allNotes.addAll(execution.openingNotes());
    allNotes.addAll(configurationNotes);
    notes().forEach(note -> allNotes.add(finished.uploads().withOriginalNames(note)));
  }

  private long get(Enum<?> counter) {
    return counters.getOrDefault(counter.name(), 0L);
  }

  /** What was skipped or left out, and whether the words look like phrases. */
  private List<String> notes() throws IOException {
    List<String> notes = new ArrayList<>();
    boolean measured = outcome.counters().countCounters() > 0;
    if (!measured) {
      notes.add(
          "the counts are whole, but the job's counters are lost, as the cluster stopped answering; is its history server up?");
    }
    for (Damage.Kind kind : Damage.Kind.values()) {
      List<String> places = get(kind) > 0 || !measured ? tasks.places(kind) : List.of();
      if (!places.isEmpty()) {
        notes.add(kind.note(measured ? get(kind) : "some", places));
      }
    }
    if (get(WordCounter.RARE_WORDS) > 0) {
      notes.add(
          "distinct words under the least count, left out of the list: "
              + get(WordCounter.RARE_WORDS));
    }
    if (groups.size() > WordListWriter.MOST_TOTALS) {
      notes.add("all the groups are counted, but the statistics list only the first 100,000");
    }
    Map<String, String> byLowerCase = new HashMap<>();
    for (JobReport.Group group : groups) {
      String twin = byLowerCase.put(group.group().toLowerCase(Locale.ROOT), group.group());
      if (twin != null) {
        notes.add(
            "groups that differ only in letter case are counted apart, such as '%s' and '%s'"
                .formatted(twin, group.group()));
        break;
      }
    }
    if (2 * get(WordCounter.UNSPACED_BYTES) > get(WordCounter.TEXT_BYTES)) {
      notes.add(
          Message.of(
                  "this text is mostly unspaced, so these \"words\" are whole phrases; ",
                  Message.option("tokenizer", WordRules.DEFAULT_TOKENIZER),
                  " cuts them")
              .spell(JobOptions.style(cluster.conf())));
    }
    return notes;
  }

  private Map<String, Double> parts(double wall, double publishSeconds) {
    WallTimeParts parts = new WallTimeParts(counters);
    if (cluster.inProcess()) {
      return parts.of(wall, publishSeconds);
    }
    TaskSpans spans = outcome.spans();
    return spans == null ? Map.of() : parts.onCluster(spans).of(wall, publishSeconds);
  }

  /** The report of a job that took {@code wall} seconds, with those that publishing took. */
  public JobReport report(double wall, double publishSeconds) {
    int slots = cluster.slots();
    Cluster.Cost cost = cluster.cost(counters);
    int reducers = job.getNumReduceTasks();
    double reduceSeconds =
        get(WordCounter.REDUCER_MILLIS) / 1e3 / (slots == 0 ? reducers : Math.min(reducers, slots));
    return new JobReport(
        job.getJobID().toString(),
        execution.input().files().size(),
        execution.inputBytes(),
        get(WordCounter.TEXT_BYTES),
        get(WordCounter.TOKENS),
        get(TaskCounter.REDUCE_OUTPUT_RECORDS),
        (int) JobProperty.MAPS.number(job.getConfiguration(), 0),
        reducers,
        slots,
        get(TaskCounter.MAP_OUTPUT_RECORDS),
        get(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES),
        wall,
        outcome.mapSeconds(),
        Math.max(0, outcome.laterSeconds() - reduceSeconds),
        reduceSeconds,
        parts(wall, publishSeconds),
        cost.cpuMillis() / 1e3,
        cluster.inProcess() ? outcome.mapCpuSeconds() : 0,
        cost.gcMillis() / 1e3,
        cost.peakBytes(),
        job.shuffle(),
        SpeedProperties.of(job.getConfiguration()),
        facts,
        JobHistory.byName(outcome.counters()),
        groups.subList(0, Math.min(groups.size(), WordListWriter.MOST_TOTALS)),
        allNotes);
  }
}
