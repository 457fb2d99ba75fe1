package dev.wordmill.planner.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.cluster.history.JobHistory.Task;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.Plan;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Network;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Prediction;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.planner.page.PlanPage;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Section;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoriesTest {
  /**
   * Eight mappers in two waves on two nodes, without a combiner. The one reducer starts after the
   * first wave, and waits so long for its pairs after the second.
   */
  private static PastJob job(long bytesForEach, double waited) {
    double work = 1 + 1e-7 * (double) bytesForEach;
    long pairs = bytesForEach / 5;
    Map<String, Long> map =
        Map.of(
            "TEXT_BYTES",
            bytesForEach,
            "STORED_BYTES",
            bytesForEach,
            "TOKENS",
            pairs,
            "MAP_OUTPUT_RECORDS",
            pairs,
            "MAP_OUTPUT_BYTES",
            6 * pairs,
            "MAP_OUTPUT_MATERIALIZED_BYTES",
            8 * pairs,
            "SPILLED_RECORDS",
            pairs,
            "CPU_MILLISECONDS",
            (long) (1e3 * work));
    List<Task> maps =
        IntStream.range(0, 8)
            .mapToObj(
                i ->
                    new Task(
                        "node" + i % 2,
                        8 + (work + 4) * (i >> 2),
                        11 + work + (work + 4) * (i >> 2),
                        map))
            .toList();
    double reduceSeconds = 2e-7 * 8 * (double) pairs;
    double end = maps.get(7).end() + waited + reduceSeconds;
    Task reducer =
        new Task(
            "node0",
            maps.get(0).end(),
            end,
            Map.of(
                "REDUCE_INPUT_RECORDS",
                8 * pairs,
                "REDUCE_OUTPUT_RECORDS",
                200_000L,
                "REDUCE_SHUFFLE_BYTES",
                64 * pairs,
                "HDFS_BYTES_WRITTEN",
                2_400_000L,
                "FILE_BYTES_WRITTEN",
                64 * pairs,
                "REDUCER_MILLIS",
                (long) (1e3 * reduceSeconds),
                "CPU_MILLISECONDS",
                (long) (1e3 * reduceSeconds)));
    return new PastJob(new JobHistory("job_1_" + bytesForEach, maps, List.of(reducer), end + 1));
  }

  @Test
  void aReducersWaitIsTheNetworksAndNotItsOwnCost() throws IOException {
    Profile quick = Histories.profile(List.of(job(15_000_000, 0)));
    Profile slow = Histories.profile(List.of(job(15_000_000, 100)));
    assertThat(slow.costs())
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) <= 1e-9 * a, Double.class)
        .isEqualTo(quick.costs());
    assertThat(quick.network()).isZero();
    // Half of 192 MB came from the other node, in 100 s and the rest of the second wave.
    assertThat(slow.network()).isCloseTo(96e6 / 103.5 / Network.PAYLOAD, withinPercentage(1));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 100})
  void aHistoryPredictsItsOwnJob(double waited) throws IOException {
    PastJob job = job(15_000_000, waited);
    Prediction predicted = Histories.replay(job, Histories.profile(List.of(job))).predicted();
    assertThat(predicted.wallSeconds())
        .isCloseTo(job.history().wallSeconds(), withinPercentage(15));
    assertThat(predicted.mapSeconds()).isCloseTo(job.phases().map(), withinPercentage(1));
    assertThat(
            List.of(predicted.outputBytes(), predicted.shuffleBytes(), predicted.distinctWords()))
        .containsExactly(2_400_000L, 192_000_000L, 200_000L);
  }

  @Test
  void severalHistoriesCheckEachOtherAndShowTheSteadyCost() throws IOException {
    assertThat(Histories.profile(List.of(job(15_000_000, 0))).accuracy().checks()).isEmpty();
    Profile profile =
        Histories.profile(List.of(job(4_000_000, 0), job(16_000_000, 0), job(64_000_000, 0)));
    assertThat(profile.costs().get(CombinerMode.NONE).perByte())
        .isCloseTo(1e-7, withinPercentage(1));
    Accuracy.Check check = profile.accuracy().checks().get(0);
    assertThat(check.textBytes()).isEqualTo(64_000_000);
    assertThat(check.predictedSeconds()).isCloseTo(check.seconds(), withinPercentage(2));
  }

  @Test
  void aJobShowsItsModeItsHardwareAndWhenItsReducerStarted() {
    assertThat(job(15_000_000, 0))
        .extracting(
            PastJob::mode,
            job -> job.history().nodes(),
            job -> job.history().peakTasks(),
            job -> job.history().slowStart())
        .containsExactly(CombinerMode.NONE, 2, 5, 0.5);
  }

  @Test
  void splitsOfSeveralBlocksAreReplayedAsTheyWere() throws IOException {
    PastJob job = job(200_000_000, 0);

    assertThat(Histories.replay(job, Histories.profile(List.of(job))).predicted())
        .extracting(Prediction::mapTasks, Prediction::splitBytes)
        .containsExactly(8L, 200_000_000L);
  }

  @Test
  void withoutACombinerTheGrowthOfTheVocabularyIsAssumedAndThePlanSaysSo() throws IOException {
    Profile profile = Histories.profile(List.of(job(15_000_000, 0)));

    assertThat(profile.text().words(10 * 120e6))
        .isCloseTo(200_000 * Math.pow(10, 0.6), withinPercentage(0.1));
    assertThat(profile.accuracy().warnings())
        .singleElement()
        .asString()
        .startsWith("The growth of the vocabulary is assumed");
  }

  @Test
  void thePageDrawsEachTaskAndAReducersWait() throws IOException {
    PastJob job = job(15_000_000, 100);
    Profile profile = Histories.profile(List.of(job));
    Plan plan =
        Plan.of(
            new Planner(
                profile, Hardware.of(profile, 2), new Workload(1e9, 0, Store.HDFS), Tuning.OPEN),
            null,
            0,
            0);
    Chart timeline =
        new PlanPage(plan, List.of(), List.of(Histories.replay(job, profile)))
            .page(true).sections().stream()
                .map(Section::chart)
                .filter(chart -> chart != null && chart.kind() == Chart.Kind.SPANS)
                .findFirst()
                .orElseThrow();
    assertThat(timeline.points())
        .hasSize(10)
        .filteredOn(point -> point.series().equals("wait and copy"))
        .singleElement()
        .satisfies(point -> assertThat(point.y().value()).isCloseTo(106.5, withinPercentage(0.1)));
  }
}
