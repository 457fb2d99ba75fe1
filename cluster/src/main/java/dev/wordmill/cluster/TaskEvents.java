package dev.wordmill.cluster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** Reads how a job's task attempts have ended, which Hadoop tells a page at a time. */
final class TaskEvents {
  private static final int PAGE_SIZE = 1000;

  private int read;

  /** The events of these kinds that have come since the last call. */
  public List<TaskCompletionEvent> next(Job job, TaskCompletionEvent.Status... kinds)
      throws IOException, InterruptedException {
    List<TaskCompletionEvent> events = new ArrayList<>();
    TaskCompletionEvent[] page;
    do {
      page = job.getTaskCompletionEvents(read, PAGE_SIZE);
      read += page.length;
      for (TaskCompletionEvent event : page) {
        if (List.of(kinds).contains(event.getStatus())) {
          events.add(event);
        }
      }
    } while (page.length > 0);
    return events;
  }

  /** Why an attempt ended as it did, in one line. */
  public static String cause(Job job, TaskCompletionEvent event)
      throws IOException, InterruptedException {
    return Diagnostics.brief(String.join("\n", job.getTaskDiagnostics(event.getTaskAttemptId())));
  }
}
