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
 * Runs a suite's trials round by round, each in its own seeded order, so that drift hits all alike.
 */
public final class Schedule {
  /** The round of the one trial before all others, which is not kept. */
  static final int WARM_UP = 0;

  /** Times a variant. */
  interface Timer {
    Trial run(Variant variant, int round) throws IOException, InterruptedException;
  }

  /** Hears of each trial. */
  public interface Listener {
    void finished(Trial trial, int done, int total, double secondsLeft);
  }

  /** A build that is timed, with the run that it has so far and the folder of that. */
  record Side(Results start, Timer timer, RunFolder folder) {}

  private record Turn(int side, Variant variant, int round) {}

  private Schedule() {}

  /**
   * Runs the trials that each side lacks, and saves after each. The sides time a variant one right
   * after the other, and take turns to go first.
   */
  static List<Results> run(List<Side> sides, List<Variant> variants, Suite suite, Listener listener)
      throws IOException, InterruptedException {
    List<Results> results = new ArrayList<>(sides.stream().map(Side::start).toList());
    List<Turn> left = turns(sides.size(), variants, suite);
    int total = left.size();
    for (int i = 0; i < sides.size(); i++) {
      for (Trial trial : results.get(i).trials()) {
        left.remove(new Turn(i, trial.variant(), trial.round()));
      }
      sides.get(i).folder.save(results.get(i));
    }
    for (Side side : left.isEmpty() ? List.<Side>of() : sides) {
      side.timer.run(Collections.min(variants, Comparator.comparingLong(Variant::bytes)), WARM_UP);
    }
    Map<Variant, Double> seconds = new HashMap<>();
    while (!left.isEmpty()) {
      Turn turn = left.remove(0);
      long started = System.nanoTime();
      Trial trial = sides.get(turn.side).timer.run(turn.variant, turn.round);
      seconds.put(turn.variant, (System.nanoTime() - started) / 1e9);
      Results run = results.get(turn.side);
      results.set(
          turn.side, run.with(Stream.concat(run.trials().stream(), Stream.of(trial)).toList()));
      sides.get(turn.side).folder.save(results.get(turn.side));
      double usual = seconds.values().stream().mapToDouble(time -> time).average().orElseThrow();
      listener.finished(
          trial,
          total - left.size(),
          total,
          left.stream().mapToDouble(next -> seconds.getOrDefault(next.variant, usual)).sum());
    }
    return results;
  }

  private static List<Turn> turns(int sides, List<Variant> variants, Suite suite) {
    List<Turn> turns = new ArrayList<>();
    Random random = new Random(suite.seed());
    for (int round = 1; round <= suite.trials(); round++) {
      List<Variant> order = new ArrayList<>(variants);
      Collections.shuffle(order, random);
      for (Variant variant : order) {
        for (int i = 0; i < sides; i++) {
          turns.add(new Turn((i + round + variants.indexOf(variant)) % sides, variant, round));
        }
      }
    }
    return turns;
  }
}
