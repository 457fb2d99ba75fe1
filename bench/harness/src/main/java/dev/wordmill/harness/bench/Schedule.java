package dev.wordmill.harness.bench;

import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Runs a suite's trials in rounds. Each round has every variant once, in a seeded random order, so
 * that drift in the machine's speed affects all variants alike.
 */
final class Schedule {
  /** The round number of the warm-up trial, whose result is discarded. */
  static final int WARM_UP = 0;

  /** Times one trial. Tests supply their own timings. */
  interface Timer {
    Trial run(Variant variant, int round) throws IOException, InterruptedException;
  }

  /**
   * One of the builds that are timed, with its results so far and the folder that they are saved
   * in.
   */
  record Side(Results start, Timer timer, RunFolder folder) {}

  private record PendingTrial(int side, Variant variant, int round) {}

  private Schedule() {}

  /**
   * Runs the trials that each side lacks, and saves after each. With two sides, both time a variant
   * back to back, and they alternate in going first.
   */
  static List<Results> run(
      List<Side> sides, List<Variant> variants, Suite suite, Bench.Listener listener)
      throws IOException, InterruptedException {
    List<Results> results = new ArrayList<>(sides.stream().map(Side::start).toList());
    List<PendingTrial> left = allTrials(sides.size(), variants, suite);
    int total = left.size();
    for (int i = 0; i < sides.size(); i++) {
      for (Trial trial : results.get(i).trials()) {
        left.remove(new PendingTrial(i, trial.variant(), trial.round()));
      }
      sides.get(i).folder.save(results.get(i));
    }
    for (Side side : left.isEmpty() ? List.<Side>of() : sides) {
      side.timer.run(Collections.min(variants, Comparator.comparingLong(Variant::bytes)), WARM_UP);
    }
    Map<Variant, Double> seconds = new HashMap<>();
    while (!left.isEmpty()) {
      PendingTrial pending = left.remove(0);
      long started = System.nanoTime();
      Trial trial = sides.get(pending.side).timer.run(pending.variant, pending.round);
      seconds.put(pending.variant, (System.nanoTime() - started) / 1e9);
      Results run = results.get(pending.side);
      results.set(
          pending.side, run.with(Stream.concat(run.trials().stream(), Stream.of(trial)).toList()));
      sides.get(pending.side).folder.save(results.get(pending.side));
      double usual = seconds.values().stream().mapToDouble(time -> time).average().orElseThrow();
      listener.finished(
          trial,
          total - left.size(),
          total,
          left.stream().mapToDouble(next -> seconds.getOrDefault(next.variant, usual)).sum());
    }
    return results;
  }

  private static List<PendingTrial> allTrials(int sides, List<Variant> variants, Suite suite) {
    List<PendingTrial> allTrials = new ArrayList<>();
    Random random = new Random(suite.seed());
    for (int round = 1; round <= suite.trials(); round++) {
      List<Variant> order = new ArrayList<>(variants);
      Collections.shuffle(order, random);
      for (Variant variant : order) {
        for (int i = 0; i < sides; i++) {
          allTrials.add(
              new PendingTrial((i + round + variants.indexOf(variant)) % sides, variant, round));
        }
      }
    }
    return allTrials;
  }
}
