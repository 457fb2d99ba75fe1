package dev.wordmill.harness.bench;

import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.results.stats.Estimate;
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
   * back to back, and they alternate in going first. The rounds are then doubled, a few times at
   * most, for the variants whose comparison is inconclusive.
   */
  static List<Results> run(
      List<Side> sides, List<Variant> variants, Suite suite, Bench.Listener listener)
      throws IOException, InterruptedException {
    List<Results> results = new ArrayList<>(sides.stream().map(Side::start).toList());
    int rounds = suite.trials();
    runMissing(sides, results, allTrials(sides.size(), variants, rounds, suite.seed()), listener);
    boolean extensible = sides.size() == 2 && rounds >= Estimate.FEWEST_SAMPLES;
    for (int look = 1; extensible && look < Comparison.MOST_LOOKS; look++) {
      List<Variant> open = Comparison.inconclusive(results.get(1), results.get(0));
      if (open.isEmpty()) {
        break;
      }
      rounds *= 2;
      runMissing(sides, results, allTrials(2, open, rounds, suite.seed()), listener);
    }
    return results;
  }

  /** Runs those of these trials that are not in {@code results} yet, and adds them there. */
  private static void runMissing(
      List<Side> sides, List<Results> results, List<PendingTrial> left, Bench.Listener listener)
      throws IOException, InterruptedException {
    int total = 0;
    for (int i = 0; i < sides.size(); i++) {
      int side = i;
      Results run = results.get(side);
      run.trials()
          .forEach(trial -> left.remove(new PendingTrial(side, trial.variant(), trial.round())));
      int planned =
          run.trials().size() + (int) left.stream().filter(next -> next.side == side).count();
      total += planned;
      results.set(side, run.paired(run.pairing(), planned));
      sides.get(side).folder.save(results.get(side));
    }
    for (Side side : left.isEmpty() ? List.<Side>of() : sides) {
      Variant smallest =
          Collections.min(
              left.stream().map(PendingTrial::variant).toList(),
              Comparator.comparingLong(Variant::bytes));
      side.timer.run(smallest, WARM_UP);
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
  }

  private static List<PendingTrial> allTrials(
      int sides, List<Variant> variants, int rounds, long seed) {
    List<PendingTrial> allTrials = new ArrayList<>();
    Random random = new Random(seed);
    for (int round = 1; round <= rounds; round++) {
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
