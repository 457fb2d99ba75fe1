package dev.wordmill.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.planner.model.Tuning;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TuningsTest {
  private static Cluster cluster(Map<String, String> properties) throws IOException {
    return Cluster.at(new Cluster.Address(null, properties, null), conf -> {});
  }

  @Test
  void theUsersOptionsAndPropertiesFixWhatAPlanWouldChoose() throws IOException {
    Cluster cluster =
        cluster(
            Map.of(
                "mapreduce.local.map.tasks.maximum",
                "3",
                "mapreduce.map.memory.mb",
                "4096",
                "mapreduce.job.reduce.slowstart.completedmaps",
                "0.5"));

    assertThat(Tunings.of(JobOptions.BLANK.withSplitSize(99).withReducers(7), cluster))
        .extracting(
            Tuning::splitBytes,
            Tuning::reducers,
            Tuning::slots,
            Tuning::containerBytes,
            Tuning::slowStart)
        .containsExactly(99.0, 7, 3, 4L << 30, 0.5);
  }

  @Test
  void aSiteSetsItsBlocksAndYarnsSizesButLeavesThePlanItsChoices() throws IOException {
    Cluster site = cluster(Map.of());
    Map.of(
            "dfs.blocksize",
            "256m",
            "yarn.scheduler.minimum-allocation-mb",
            "512",
            "yarn.app.mapreduce.am.resource.mb",
            "1024",
            "mapreduce.map.memory.mb",
            "4096")
        .forEach(site.conf()::set);

    assertThat(Tunings.of(JobOptions.BLANK, site))
        .isEqualTo(new Tuning(0, 0, 0, 0, 1, 256 << 20, 512 << 20, 1 << 30));
  }
}
