package dev.wordmill.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Runs with made-up timings. */
public final class Runs {
  private Runs() {}

  /** Each variant takes its time, with log-normal noise of this spread. */
  public static Results simulated(
      Random random, String dataset, int trials, double spread, double... seconds) {
    List<Trial> all = new ArrayList<>();
    for (int round = 1; round <= trials; round++) {
      for (int i = 0; i < seconds.length; i++) {
        Variant variant =
            new Variant(
                Variant.WORDMILL,
                dataset,
                1_000_000,
                "t" + i / 2,
                i % 2 == 0 ? "none" : "in-mapper",
                "hadoop",
                false,
                0,
                1,
                Map.of());
        double wall = seconds[i] * Math.exp(spread * random.nextGaussian());
        Map<String, Double> values =
            Map.of(
                "wallSeconds",
                wall,
                "mbPerSecond",
                1 / wall,
                "shuffleBytes",
                1000 * seconds[i],
                "distinctWords",
                10.0);
        all.add(
            new Trial(variant, round, Trial.Status.OK, "", values, Map.of(), Map.of(), "digest"));
      }
    }
    return of(dataset, all);
  }

  public static Results of(String dataset, List<Trial> all) {
    return new Results(
        Results.FORMAT_VERSION,
        Documents.toTree(Map.of("name", dataset)),
        Documents.toTree(Map.of()),
        Map.of(),
        Map.of(),
        new Environment(Map.of("cores", "2"), Map.of()),
        List.of(),
        all.size(),
        0,
        all,
        List.of(),
        List.of(),
        List.of(),
        "");
  }
}
