package dev.wordmill.planner.page;

import static dev.wordmill.planner.Plans.NODE;
import static dev.wordmill.planner.Plans.PROFILE;
import static dev.wordmill.planner.Plans.planner;
import static dev.wordmill.planner.Plans.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.Offer;
import dev.wordmill.planner.Plan;
import dev.wordmill.planner.Plans;
import dev.wordmill.planner.model.Costs;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import dev.wordmill.results.page.Chart;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanPageTest {
  private static List<String> findings(Plan plan) {
    return new PlanPage(plan, List.of(), List.of()).page(false).findings();
  }

  @Test
  void theHeadlineHasNodesTimeAndCostAndTheRangeOfNodes() {
    List<String> findings = findings(Plan.of(planner(40e12), null, 0, 3600));
    assertThat(findings.get(0))
        .matches(
            "\\d+ nodes take .* min \\(.* to .* min\\), at a cost of [\\d.]+, for 40.0 TB with --combiner in-mapper. The bottleneck is disk.");
    assertThat(findings.get(1))
        .startsWith("That meets 60 min even at the slow end")
        .contains("At the predicted speed it needs 2");
  }

  @Test
  void anImpossibleDeadlineShowsTheSmallestClusterWithTheBestTime() {
    Planner gzip = with(planner(1e12), "work", new Workload(1e12, 1e10, Store.REMOTE));
    Plan plan = Plan.of(gzip, CombinerMode.IN_MAPPER, 0, 10);
    assertThat(plan.feasible()).isFalse();
    // Its 100 files keep 100 tasks busy, and eight of those fill a link.
    assertThat(plan.prediction().nodes()).isBetween(7, 15);
    assertThat(plan.prediction().wallSeconds())
        .isLessThan(1.02 * gzip.predict(CombinerMode.IN_MAPPER, 200).wallSeconds());
    assertThat(findings(plan).get(0)).startsWith("No cluster is sure to finish in 10 s.");
  }

  @Test
  void storageBoundsTheNodesUnlessTheInputIsElsewhere() {
    Hardware small = with(NODE, "storageBytes", 1_000_000_000_000L);
    // 120 TB of replicas on 0.9 TB each.
    Plan plan = Plan.of(planner(small, 40e12, Store.HDFS), null, 0, 36_000);
    assertThat(plan.prediction().nodes()).isEqualTo(134);
    assertThat(findings(plan).get(1))
        .startsWith("Storage sets that number")
        .contains("--store remote");
    assertThat(new PlanCharts(plan).sections().get(1).chart().points())
        .isNotEmpty()
        .allMatch(point -> point.x() >= 134);
    Plan tooFew = Plan.of(planner(small, 40e12, Store.HDFS), CombinerMode.IN_MAPPER, 20, 0);
    assertThat(tooFew.feasible()).isFalse();
    assertThat(findings(tooFew).get(0))
        .startsWith("The job does not fit on 20 nodes")
        .endsWith("It fits on 134 nodes.");
    assertThat(Plan.of(planner(small, 40e12, Store.REMOTE), null, 0, 36_000).prediction().nodes())
        .isLessThan(5);
  }

  @Test
  void theCheapestModeIsRecommendedOrThePageSaysWhyNot() {
    Map<CombinerMode, Costs> costs = new EnumMap<>(PROFILE.costs());
    costs.compute(CombinerMode.IN_MAPPER, (mode, own) -> with(own, "perByte", 1e-5));
    assertThat(
            Plan.of(with(planner(1e12), "profile", with(PROFILE, "costs", costs)), null, 10, 0)
                .prediction()
                .combiner())
        .isEqualTo(CombinerMode.HADOOP);
    assertThat(findings(Plan.of(planner(1e12), CombinerMode.NONE, 10, 0)).get(1))
        .startsWith("You chose the combiner. With --combiner in-mapper, 10 nodes");
  }

  @Test
  void aSmallerClusterThatIsFasterIsNamed() {
    Planner gzip =
        with(
            planner(with(NODE, "network", 1e7), 1, Store.HDFS),
            "work",
            new Workload(1e12, 1e9, Store.HDFS));
    assertThat(findings(Plan.of(gzip, null, 6, 0)).get(1))
        .startsWith("Fewer would be faster: 1 node");
  }

  @Test
  void aMachineThatIsTooSmallForYarnIsPlannedAlone() {
    Plan plan =
        Plan.of(planner(with(NODE, "memoryBytes", 2 * Plans.GIB), 1e10, Store.HDFS), null, 0, 60);
    assertThat(plan.modes()).allMatch(mode -> mode.prediction().nodes() == 1);
    assertThat(new PlanPage(plan, List.of(), List.of()).page(true).findings())
        .anyMatch(line -> line.endsWith("raise --memory."));
  }

  @Test
  void aModeWithImpossibleCostsIsNotPlanned() {
    Map<CombinerMode, Costs> costs = new EnumMap<>(PROFILE.costs());
    costs.compute(
        CombinerMode.NONE, (mode, own) -> with(with(own, "perByte", 0.0), "perRecord", 0.0));
    Planner planner = with(planner(1e12), "profile", with(PROFILE, "costs", costs));
    assertThat(findings(Plan.of(planner, null, 10, 0)))
        .anyMatch(line -> line.startsWith("A mode is left out: the costs of --combiner none"));
    assertThatThrownBy(() -> Plan.of(planner, CombinerMode.NONE, 10, 0))
        .hasMessageEndingWith("calibrate again on a quiet machine");
  }

  @ParameterizedTest
  @CsvSource({
    "1, -D mapreduce.local.map.tasks.maximum=16",
    "2, -D mapreduce.map.memory.mb=3072 -D mapreduce.reduce.memory.mb=3072 -D mapreduce.map.java.opts=-Xmx2457m -D mapreduce.reduce.java.opts=-Xmx2457m -D mapreduce.job.reduce.slowstart.completedmaps=1.0"
  })
  void theSettingsAreThoseOfThePrediction(int nodes, String properties) {
    Planner planner =
        with(planner(1e10), "tuning", with(with(Tuning.OPEN, "splitBytes", 1e8), "reducers", 2));
    assertThat(Plan.of(planner, CombinerMode.NONE, nodes, 0).settings())
        .isEqualTo("--combiner none --reducers 2 --split-size 100000000 " + properties);
  }

  @Test
  void theChartHasEveryModeAndTheDeadline() {
    Chart chart =
        new PlanPage(Plan.of(planner(1e12), null, 0, 3600), List.of(), List.of())
            .page(true)
            .sections()
            .get(0)
            .chart();
    assertThat(chart.points())
        .extracting(Chart.Point::series)
        .containsOnly("none", "hadoop", "in-mapper", "deadline");
    assertThat(chart.points())
        .filteredOn(point -> point.label().equals("this plan"))
        .singleElement()
        .matches(point -> point.y().high() <= 60);
  }

  @Test
  void kindsOfNodeRankByCostWithThoseThatMissTheDeadlineLast() {
    Map<String, Hardware> kinds =
        Map.of(
            "dear",
            with(NODE, "price", 5.0),
            "usual",
            NODE,
            "fast disks",
            with(with(NODE, "disk", 4e9), "price", 0.6),
            "slow",
            with(with(NODE, "cpuSpeed", 0.001), "price", 1e-9));
    assertThat(
            kinds.entrySet().stream()
                .map(kind -> Offer.of(kind.getKey(), planner(40e12), kind.getValue(), null, 3600))
                .sorted(Offer.RANK))
        .extracting(Offer::name)
        .containsExactly("fast disks", "usual", "dear", "slow");
  }

  @ParameterizedTest
  @CsvSource({"0.98, IN_MAPPER, 2", "0.8, HADOOP, 1"})
  void theDefaultModeStaysUnlessAnotherSavesATwentieth(
      double share, CombinerMode chosen, int sentences) {
    // The job's fixed cost is nearly all of a small job's time.
    Costs usual = with(PROFILE.costs().get(CombinerMode.HADOOP), "job", 1000.0);
    Map<CombinerMode, Costs> costs =
        Map.of(
            CombinerMode.IN_MAPPER, usual, CombinerMode.HADOOP, with(usual, "job", share * 1000));
    Plan plan = Plan.of(with(planner(1e6), "profile", with(PROFILE, "costs", costs)), null, 1, 0);

    assertThat(plan.prediction().combiner()).isEqualTo(chosen);
    assertThat(findings(plan)).filteredOn(line -> !line.startsWith("Settings")).hasSize(sentences);
  }
}
