package dev.wordmill.job.internal.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.job.Jobs;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortedRunsTest {
  @TempDir Path folder;

  /** Words that share long starts, differ by a NUL or a high byte, or outgrow a reader's buffer. */
  private static List<String> words() {
    Random random = new Random(1);
    String[] letters = {"a", "\0", "é", "aaaaaaa", "z"};
    Stream<String> usual =
        Stream.generate(
            () ->
                random
                    .ints(1 + random.nextInt(8), 0, letters.length)
                    .mapToObj(i -> letters[i])
                    .collect(Collectors.joining()));
    String huge = "y".repeat(300_000);
    return Stream.of(Stream.of(huge), usual.limit(60_000), Stream.of(huge))
        .flatMap(part -> part)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"100MB, 1, 1, 1", "500KB, 1, 2, 100", "500KB, 3, 2, 100", "20KB, 2, 101, 100000"})
  void anyNumberOfRunsGivesTheSameCounts(String budget, int reducers, long fewest, long most)
      throws Exception {
    List<String> words = words();
    Path input = Files.write(folder.resolve("in"), words);
    Configuration conf = new Configuration();
    conf.set("wordmill.table-budget", budget);
    Map<String, Long> counts = new LinkedHashMap<>();
    JobReport report =
        new JobRunner(conf)
            .count(
                Jobs.settings("whitespace", input).withSplitSize(1 << 30).withReducers(reducers),
                result -> counts.putAll(result.toMap()));

    assertThat(counts).isEqualTo(Jobs.tally(words));
    assertThat(counts.keySet().stream().map(Text::new).toList()).isSorted();
    assertThat(report.counters().get("TABLE_FLUSHES")).isBetween(fewest, most);
    assertThat(report.counters())
        .containsEntry("REDUCE_INPUT_GROUPS", (long) counts.size())
        .containsEntry("REDUCE_INPUT_RECORDS", report.mapOutputRecords())
        .containsEntry("MAP_OUTPUT_MATERIALIZED_BYTES", report.shuffleBytes());
  }
}
