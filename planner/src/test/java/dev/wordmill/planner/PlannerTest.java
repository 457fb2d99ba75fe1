package dev.wordmill.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PlannerTest {
  /** A stored profile of format 1, which every release must open. */
  private static final Path VERSION_1 = Path.of("src/test/resources/profile-v1.json");

  private static Planner planner(double bytes, double fileBytes) throws IOException {
    Profile profile = Profile.read(VERSION_1);
    return new Planner(profile, Hardware.of(profile, 8), new Workload(bytes, fileBytes, 0, 0));
  }

  @Provide
  Arbitrary<String> modes() {
    return Arbitraries.of(Profile.MODES);
  }

  @Test
  void aStoredProfileOpensWhole() throws IOException {
    assertThat(Documents.toJson(Profile.read(VERSION_1))).isEqualTo(Files.readString(VERSION_1));
  }

  @Property(seed = "1", tries = 600)
  void moreDataIsNeverFasterAndNothingOverflows(
      @ForAll long seed,
      @ForAll("modes") String mode,
      @ForAll @IntRange(min = 1, max = 10_000) int nodes,
      @ForAll boolean gzip)
      throws IOException {
    Random random = new Random(seed);
    double more = Math.floor(Math.pow(10, random.nextDouble(3, 16)));
    double less = Math.floor(more / (1 + Math.pow(10, random.nextDouble(-3, 1))));
    Prediction small = planner(less, gzip ? less / 50 : 0).predict(mode, nodes);
    Prediction large = planner(more, gzip ? more / 50 : 0).predict(mode, nodes);
    assertThat(small.wallSeconds())
        .isPositive()
        .isLessThanOrEqualTo(large.wallSeconds() * (1 + 1e-9));
    assertThat(large.wallSeconds())
        .isStrictlyBetween(large.wallSecondsLow(), large.wallSecondsHigh());
    assertThat(
            List.of(
                large.shuffleBytes(),
                large.distinctWords(),
                large.scratchBytes(),
                large.storageBytes()))
        .allMatch(size -> size > 0 && size < Long.MAX_VALUE);
  }

  @Property(seed = "1", tries = 100)
  void aDeadlineIsMetAndOneNodeFewerMissesIt(
      @ForAll @IntRange(min = 6, max = 16) int digits,
      @ForAll @IntRange(min = 1, max = 100_000) int seconds,
      @ForAll("modes") String mode)
      throws IOException {
    Planner planner = planner(Math.pow(10, digits), 0);
    Prediction plan = planner.within(mode, seconds);
    assertThat(plan.wallSeconds() <= seconds || plan.nodes() == Planner.MOST_NODES).isTrue();
    assertThat(plan.nodes() == 1 || planner.predict(mode, plan.nodes() - 1).wallSeconds() > seconds)
        .isTrue();
  }

  @Test
  void fewGzipFilesCapTheParallelism() throws IOException {
    Prediction plan = planner(1e12, 1e11).predict("in-mapper", 500);
    assertThat(plan.mapTasks()).isEqualTo(10);
    assertThat(plan.bottleneck()).isEqualTo("files that cannot be split");
  }

  @Test
  void theFitRecoversTheCostsBehindExactTimes() {
    List<Observation> runs = new ArrayList<>();
    for (double[] run :
        new double[][] {
          {2, 5e4, 3e3}, {32, 5e4, 8e3}, {2, 6e7, 2e5}, {16, 6e7, 9e5}, {2, 9e8, 1e6}, {4, 3e8, 1e6}
        }) {
      double[] work = new Observation(2, (int) run[0], run[1], run[2], run[2], 0, 0, 0).mapWork();
      double map = 0.02 * work[1] + 0.3 * work[2] + 4e-9 * work[3] + 3e-8 * work[4];
      runs.add(new Observation(2, (int) run[0], run[1], run[2], run[2], 0.8, map, 2e-7 * run[2]));
    }
    Costs costs = Fit.costs(runs);
    assertThat(
            List.of(
                costs.job() / 0.8,
                costs.warmUp() / 0.3,
                costs.perByte() / 4e-9,
                costs.perRecord() / 3e-8,
                costs.perShuffled() / 2e-7))
        .allMatch(ratio -> Math.abs(ratio - 1) < 1e-6);
  }
}
