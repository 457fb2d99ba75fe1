package dev.wordmill.planner.model;

import static dev.wordmill.planner.Plans.GIB;
import static dev.wordmill.planner.Plans.NODE;
import static dev.wordmill.planner.Plans.PROFILE;
import static dev.wordmill.planner.Plans.planner;
import static dev.wordmill.planner.Plans.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.results.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  private static final CombinerMode IN_MAPPER = CombinerMode.IN_MAPPER;

  @Test
  void aProfileOfFormat1KeepsItsCostsAndHasNoChecks(@TempDir Path folder) throws IOException {
    assertThat(PROFILE.costs().get(IN_MAPPER).perByte()).isEqualTo(5.414610972406109E-9);
    assertThat(PROFILE.accuracy()).isEqualTo(Accuracy.UNCHECKED);
    assertThat(Profile.read(Files.writeString(folder.resolve("p"), Documents.toJson(PROFILE))))
        .isEqualTo(PROFILE);
  }

  @Test
  void fewGzipFilesCapTheParallelismAndCrossTheNetwork() {
    Prediction plan =
        with(planner(1e12), "work", new Workload(1e12, 1e11, Store.HDFS)).predict(IN_MAPPER, 500);
    assertThat(plan.mapTasks()).isEqualTo(10);
    assertThat(plan.bottleneck()).isEqualTo("files that cannot be split");
    assertThat(plan.remoteBytes()).isEqualTo(994_000_000_000L);
  }

  @ParameterizedTest
  @CsvSource({"1e-6, 10000", "1e-10, 0.0625"})
  void localTasksCountWhileOneOfThemUnpacks(double unpack, double added) {
    Planner plain = with(planner(1e10), "work", new Workload(1e10, 1e10, Store.HDFS));
    Planner packed =
        with(
            plain, "profile", with(PROFILE, "text", with(PROFILE.text(), "unpackSeconds", unpack)));
    double seconds = plain.predict(IN_MAPPER, 1).mapSeconds();
    // Slow unpacking is all of the time; quick unpacking is shared by the 16 slots.
    assertThat(packed.predict(IN_MAPPER, 1).mapSeconds())
        .isCloseTo(added > seconds ? added : seconds + added, withinPercentage(0.01));
  }

  @Test
  void hadoopCombinesAgainFromThreeSpillsOn() {
    TextStatistics text = PROFILE.text();
    double spill = MapVolume.spillText(text.tokensPerByte(), text.tokenBytes());
    MapVolume two = MapVolume.of(CombinerMode.HADOOP, text, 2 * spill, 0, true);
    MapVolume three = MapVolume.of(CombinerMode.HADOOP, text, 2.1 * spill, 0, true);
    MapVolume oneTable = MapVolume.of(IN_MAPPER, text, 2.1 * spill, Double.MAX_VALUE, true);
    assertThat(three.shuffleBytes())
        .isEqualTo(oneTable.shuffleBytes())
        .isLessThan(two.shuffleBytes());
  }

  @ParameterizedTest
  @CsvSource({"2e12, false, disk", "4e10, true, disk", "4e10, false, map CPU"})
  void oneNodeWaitsForItsDiskIfThatIsStatedOrTheDataExceedsMemory(
      double bytes, boolean stated, String bottleneck) {
    Prediction plan =
        planner(with(NODE, "diskStated", stated), bytes, Store.HDFS).predict(IN_MAPPER, 1);
    assertThat(plan.bottleneck()).isEqualTo(bottleneck);
    assertThat(plan.mapSeconds() >= bytes / 500e6).isEqualTo(bottleneck.equals("disk"));
  }

  /** Each node takes in 2 TB at 125 MB/s, or the share of it that is on other nodes. */
  @ParameterizedTest
  @CsvSource({"REMOTE, 16000, 0", "ERASURE_CODED, 15200, 60e12", "HDFS, 1360, 120e12"})
  void inputCrossesTheNetworkAsItsStoreDecides(Store store, double leastSeconds, double stored) {
    Prediction plan =
        planner(with(with(NODE, "network", 125e6), "disk", 1e10), 40e12, store)
            .predict(IN_MAPPER, 20);
    assertThat(plan.mapSeconds()).isBetween(leastSeconds, 1.1 * leastSeconds);
    assertThat(plan.bottleneck()).isEqualTo("network");
    assertThat((double) plan.storageBytes()).isCloseTo(stored, within(1e10));
  }

  @Test
  void largerSplitsAndFewerReplicasAreReadMoreRemotely() {
    BiFunction<Double, Integer, Long> remote =
        (split, replicas) ->
            with(
                    planner(with(NODE, "replication", replicas), 1e12, Store.HDFS),
                    "tuning",
                    with(Tuning.OPEN, "splitBytes", split))
                .predict(IN_MAPPER, 100)
                .remoteBytes();
    assertThat(remote.apply(1e8, 3)).isEqualTo(97_000_000_000L).isLessThan(remote.apply(1e10, 3));
    assertThat(remote.apply(1e10, 3)).isLessThan(remote.apply(1e10, 1));
  }

  /** 64 GiB leave 56 for containers, and the application master takes 2 of them on one node. */
  @ParameterizedTest
  @CsvSource({"0, 3072, 180", "1536, 2048, 279", "4096, 4096, 139"})
  void containersAreRoundedUpAndShareTheNodeWithTheSystemAndTheMaster(
      long askedMb, long grantedMb, long slots) {
    Prediction plan =
        with(planner(1e12), "tuning", with(Tuning.OPEN, "containerBytes", askedMb << 20))
            .predict(IN_MAPPER, 10);
    assertThat(List.of(plan.containerBytes() >> 20, plan.slots()))
        .containsExactly(grantedMb, slots);
  }

  @Test
  void aWorkerWithNoRoomForTheMasterIsRefused() {
    assertThatThrownBy(
            () ->
                planner(with(NODE, "memoryBytes", 2 * GIB), 1e12, Store.HDFS)
                    .predict(IN_MAPPER, 10))
        .hasMessageEndingWith("raise --memory");
  }

  @Test
  void earlyReducersTakeContainersFromTheMapsAndCopyMeanwhile() {
    Hardware node = with(with(with(NODE, "network", 2e7), "disk", 1e10), "memoryBytes", 12 * GIB);
    Tuning late = with(with(Tuning.OPEN, "splitBytes", (double) (128 << 20)), "reducers", 8);
    Prediction after =
        with(planner(node, 1e11, Store.HDFS), "tuning", late).predict(CombinerMode.NONE, 3);
    Prediction early =
        with(planner(node, 1e11, Store.HDFS), "tuning", with(late, "slowStart", 0.05))
            .predict(CombinerMode.NONE, 3);
    assertThat(early.mapSeconds())
        .isBetween(1.2 * after.mapSeconds(), after.mapSeconds() * 28 / 20);
    assertThat(after.shuffleSeconds() - early.shuffleSeconds())
        .isBetween(0.9 * early.mapSeconds(), early.mapSeconds() + 1e-6);
  }

  @Test
  void theJarTakesItsTimeOnASlowLink() {
    Function<Double, Double> startup =
        rate ->
            with(
                    planner(with(NODE, "network", rate), 1e6, Store.HDFS),
                    "tuning",
                    with(Tuning.OPEN, "reducers", 1))
                .predict(IN_MAPPER, 2)
                .startupSeconds();
    assertThat(startup.apply(1e6) - startup.apply(1e12))
        .isCloseTo(22 / Network.PAYLOAD, within(0.01));
  }

  @Test
  void aClusterPlanUsesTheCostsOfHadoopsShuffle() {
    Costs slower = with(PROFILE.costs().get(IN_MAPPER), "perShuffled", 1e-5);
    Planner both =
        with(planner(1e11), "profile", with(PROFILE, "clusterCosts", Map.of(IN_MAPPER, slower)));
    assertThat(both.predict(IN_MAPPER, 1)).isEqualTo(planner(1e11).predict(IN_MAPPER, 1));
    assertThat(both.predict(IN_MAPPER, 2).reduceSeconds())
        .isGreaterThan(2 * planner(1e11).predict(IN_MAPPER, 2).reduceSeconds());
  }

  @Test
  void oneTaskIsHeldToItsOwnNodesDiskAndLinkHoweverManyNodesAreIdle() {
    Function<Hardware, Double> map =
        node ->
            with(
                    planner(node, 1e12, Store.HDFS),
                    "tuning",
                    with(Tuning.OPEN, "splitBytes", 8.0 * GIB))
                .predict(IN_MAPPER, 5000)
                .mapSeconds();
    assertThat(map.apply(with(NODE, "disk", 1e7))).isGreaterThan(8 * GIB / 1e7);
    assertThat(map.apply(with(NODE, "network", 1e7))).isGreaterThan(8 * GIB / 1e7);
  }

  @Test
  void eachFileTakesTimeToOpen() {
    Planner few = planner(with(NODE, "disk", 1e11), 1e12, Store.HDFS);
    double more =
        with(few, "work", with(few.work(), "files", 5e7)).predict(IN_MAPPER, 10).mapSeconds()
            - few.predict(IN_MAPPER, 10).mapSeconds();
    assertThat(more).isCloseTo(5e7 * 5e-3 / 160, withinPercentage(5));
  }

  @Test
  void reducersSuitTheShuffleAndNotTheCluster() {
    assertThat(planner(1e10).predict(IN_MAPPER, 2000).reducers()).isLessThanOrEqualTo(16);
    assertThat(planner(1e15).predict(IN_MAPPER, 2000).mapTasks()).isLessThanOrEqualTo(20_000);
  }

  @Test
  void theIntervalFollowsTheMeasuredErrors() {
    DoubleUnaryOperator reach =
        error -> {
          Accuracy accuracy =
              new Accuracy(
                  List.of(new Accuracy.Check(CombinerMode.NONE, 1, Math.exp(error), 1)),
                  0,
                  List.of());
          Prediction plan =
              with(planner(8e6), "profile", with(PROFILE, "accuracy", accuracy))
                  .predict(CombinerMode.NONE, 1);
          return Math.log(plan.wallSecondsHigh() / plan.wallSeconds());
        };
    assertThat(reach.applyAsDouble(0)).isCloseTo(2 * Accuracy.LOCAL_MODEL, within(0.01));
    assertThat(reach.applyAsDouble(-0.5)).isCloseTo(1, within(0.02));
  }
}
