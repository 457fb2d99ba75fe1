package dev.wordmill.job.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cluster.history.TaskSpans;
import dev.wordmill.cluster.history.TaskSpans.Span;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WallTimePartsTest {
  @Test
  void whatNoTaskTookIsStartUpAndPublishingIsWriting() {
    Map<String, Double> parts =
        new WallTimeParts(Map.of("READ_PART_MILLIS", 2000L, "WRITE_PART_MILLIS", 500L)).of(10, 1);

    assertThat(parts.keySet())
        .containsExactly(
            "startUp", "read", "tokenize", "sort", "combine", "shuffle", "reduce", "write");
    assertThat(parts.values()).containsExactly(6.5, 2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.5);
  }

  @Test
  void thePartsNeverExceedTheWallTime() {
    Map<String, Long> counters = Map.of("READ_PART_MILLIS", 6000L, "SORT_PART_MILLIS", 2000L);

    assertThat(new WallTimeParts(counters).of(4, 0).values())
        .containsExactly(0.0, 3.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0);
  }

  @Test
  void aClustersTasksAreScaledToTheTimeInWhichTheyRan() {
    // Two waves of two maps with a gap, and a reducer that outlasts them by 6 s.
    Span first = new Span(1_000, 11_000);
    Span second = new Span(13_000, 23_000);
    TaskSpans tasks =
        new TaskSpans(List.of(second, first, second, first), List.of(new Span(13_000, 29_000)));
    Map<String, Long> counters =
        Map.of(
            "READ_PART_MILLIS", 8_000L,
            "TOKENIZE_PART_MILLIS", 24_000L,
            "SHUFFLE_PART_MILLIS", 11_000L,
            "REDUCE_PART_MILLIS", 3_000L,
            "WRITE_PART_MILLIS", 1_000L);

    assertThat(new WallTimeParts(counters).onCluster(tasks).of(35, 0).values())
        .containsExactly(13.0, 4.0, 12.0, 0.0, 0.0, 2.0, 3.0, 1.0);
  }
}
