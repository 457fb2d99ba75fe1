package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TaskCompletionEvent.Status;
import org.apache.hadoop.mapreduce.TaskType;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
  @Test
  void theCauseIsNotLeftOut() {
    assertThat(
            Diagnostics.brief(
                "[2027-01-04 13:09]Exception from container-launch.\nExit code: 1\nLast 4096 bytes of stderr :\nUnrecognized option: -Xnope\nError: no JVM"))
        .isEqualTo("Exception from container-launch. (Unrecognized option: -Xnope)");
    assertThat(
            Diagnostics.brief("Error: outer\n\tat a\nCaused by: middle\nCaused by: root\n\tat b"))
        .isEqualTo("Error: outer (root)");
    assertThat(Diagnostics.brief(null)).isEmpty();
  }

  @Test
  @SuppressWarnings("deprecation") // A subclass of Job has no other constructor to call.
  void aTaskThatFailsAfterThousandsOfOthersIsFound() throws Exception {
    TaskCompletionEvent[] events = new TaskCompletionEvent[2500];
    Arrays.setAll(
        events,
        i ->
            new TaskCompletionEvent(
                i,
                new TaskAttemptID("test", 1, TaskType.MAP, i, 0),
                i,
                true,
                i == 2400 ? Status.TIPFAILED : Status.SUCCEEDED,
                ""));
    Configuration conf = new Configuration(false);
    try (Job job =
        new Job(conf) {
          @Override
          public TaskCompletionEvent[] getTaskCompletionEvents(int from, int count) {
            return Arrays.copyOfRange(events, from, Math.min(events.length, from + count));
          }

          @Override
          public String[] getTaskDiagnostics(TaskAttemptID attempt) {
            return new String[] {"task " + attempt.getTaskID().getId() + " broke"};
          }

          @Override
          public String getTrackingURL() {
            return "its page";
          }
        }) {
      assertThat(new YarnCluster(conf, Cluster.Address.NONE).diagnosis(job))
          .isEqualTo("task 2400 broke; see its page");
    }
  }
}
