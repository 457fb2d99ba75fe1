package dev.wordmill.job.internal.client;

import dev.wordmill.cluster.Uploads;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.internal.handover.TaskNotes;
import java.util.Map;

/**
 * A job whose counts are drafted, with all that its report is made of.
 *
 * @param clusterFacts what the cluster said of its size before the job
 */
public record FinishedJob(
    Execution execution,
    Map<String, String> clusterFacts,
    WordCountJob job,
    JobWatch.Outcome outcome,
    Counts draft,
    TaskNotes tasks,
    Uploads uploads) {}
