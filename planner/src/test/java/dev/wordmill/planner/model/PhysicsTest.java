package dev.wordmill.planner.model;

import static dev.wordmill.planner.Plans.GIB;
import static dev.wordmill.planner.Plans.PROFILE;
import static dev.wordmill.planner.Plans.planner;
import static dev.wordmill.planner.Plans.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.job.CombinerMode;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What must hold of every prediction, whatever the hardware and the data. */
class PhysicsTest {
  private static final double ROUNDING = 1 + 1e-9;

  private static double between(Random random, double least, double most) {
    return least * Math.pow(most / least, random.nextDouble());
  }

  private static Planner any(Random random) {
    Hardware node =
        new Hardware(
            (int) between(random, 1, 200),
            (long) between(random, 4.0 * GIB, 1e12),
            between(random, 1e6, 2e10),
            between(random, 2e7, 1e10),
            true,
            0,
            between(random, 0.2, 5),
            between(random, 0.1, 1),
            1 + random.nextInt(4),
            1);
    double bytes = Math.floor(between(random, 1e3, 1e16));
    return new Planner(
        PROFILE,
        node,
        new Workload(
            bytes, random.nextInt(4) == 0 ? bytes / 50 : 0, Store.values()[random.nextInt(3)]),
        Tuning.OPEN);
  }

  @Property(seed = "1", tries = 500)
  void noPlanBeatsItsNetworkDisksOrCores(@ForAll long seed, @ForAll CombinerMode mode) {
    Random random = new Random(seed);
    Planner planner =
        with(
            any(random),
            "tuning",
            with(Tuning.OPEN, "slowStart", random.nextBoolean() ? 1 : random.nextDouble()));
    int nodes = (int) between(random, 1, 5000);
    Prediction job = planner.predict(mode, nodes);
    Hardware node = planner.hardware();
    double bytes = planner.work().bytes();
    Store store = planner.work().store();
    double away = 1 - 1.0 / nodes;

    double crossing =
        (store == Store.REMOTE ? bytes : store == Store.ERASURE_CODED ? away * bytes : 0)
            + away * (double) job.shuffleBytes();
    double onDisks = (store == Store.REMOTE ? 0 : bytes) + (double) job.shuffleBytes();
    double work = bytes * PROFILE.costs().get(mode).perByte() / node.cpuSpeed();
    // A task alone on a node is faster by what the profile measured.
    double busy =
        Math.min((double) nodes * node.cores(), PROFILE.soloSpeed() * (double) job.mapTasks())
            * (nodes == 1 ? PROFILE.soloSpeed() : 1);
    assertThat(job.wallSeconds())
        .isGreaterThan(crossing / (nodes * node.network()))
        .isGreaterThan(onDisks / (nodes * node.disk()))
        .isGreaterThan(work / busy);
  }

  @Property(seed = "1", tries = 1000)
  void betterHardwareIsNeverSlower(@ForAll long seed, @ForAll CombinerMode mode) {
    Random random = new Random(seed);
    Planner planner = any(random);
    Hardware node = planner.hardware();
    double more = between(random, 1.01, 4);
    Hardware better =
        switch (random.nextInt(6)) {
          case 0 -> with(node, "cores", (int) Math.ceil(more * node.cores()));
          case 1 -> with(node, "memoryBytes", (long) (more * (double) node.memoryBytes()));
          case 2 -> with(node, "network", more * node.network());
          case 3 -> with(node, "disk", more * node.disk());
          case 4 -> with(node, "cpuSpeed", more * node.cpuSpeed());
          default -> with(node, "usable", Math.min(1, more * node.usable()));
        };
    int nodes = (int) between(random, 1, 5000);
    assertThat(with(planner, "hardware", better).predict(mode, nodes).wallSeconds())
        .as("%s for %s on %s nodes", better, node, nodes)
        .isLessThanOrEqualTo(ROUNDING * planner.predict(mode, nodes).wallSeconds());
  }

  @Property(seed = "1", tries = 500)
  void moreDataIsNeverFasterAndNothingOverflows(@ForAll long seed, @ForAll CombinerMode mode) {
    Random random = new Random(seed);
    Planner planner = any(random);
    Workload work = planner.work();
    double share = Math.floor(work.bytes() / (1 + between(random, 1e-3, 10))) / work.bytes();
    int nodes = (int) between(random, 1, 5000);
    Prediction small =
        with(
                planner,
                "work",
                new Workload(share * work.bytes(), share * work.fileBytes(), work.store()))
            .predict(mode, nodes);
    Prediction large = planner.predict(mode, nodes);
    assertThat(small.wallSeconds())
        .as("%s for %s", small, large)
        .isPositive()
        .isLessThanOrEqualTo(ROUNDING * large.wallSeconds());
    assertThat(large.wallSeconds())
        .isStrictlyBetween(large.wallSecondsLow(), large.wallSecondsHigh());
    assertThat(
            List.of(
                large.shuffleBytes(),
                large.distinctWords(),
                large.scratchBytes(),
                large.nodeStorageBytes()))
        .allMatch(size -> size > 0 && size < Long.MAX_VALUE);
  }

  @Property(seed = "1", tries = 60)
  void aDeadlineIsMetAtTheSlowEndAndOneNodeFewerMissesIt(
      @ForAll long seed, @ForAll CombinerMode mode) {
    Random random = new Random(seed);
    Planner planner = planner(between(random, 1e9, 1e14));
    double seconds =
        between(random, 1, 2)
            * planner.predict(mode, (int) between(random, 1, 64)).wallSecondsHigh();
    Sizing sizing = Sizing.within(planner, mode, seconds);
    int nodes = sizing.prediction().nodes();
    assertThat(sizing.feasible()).isTrue();
    assertThat(sizing.prediction().wallSecondsHigh()).isLessThanOrEqualTo(seconds);
    assertThat(nodes == 1 || planner.predict(mode, nodes - 1).wallSecondsHigh() > seconds).isTrue();
    assertThat(List.of(1, sizing.nodesLow(), sizing.nodesExpected(), nodes)).isSorted();
  }
}
