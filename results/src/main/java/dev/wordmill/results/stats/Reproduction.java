package dev.wordmill.results.stats;

import static java.util.Objects.requireNonNull;

import dev.wordmill.results.Results;
import java.util.List;
import java.util.Map;

/**
 * One variant's time as a multiple of a reference variant's, in two runs. Times differ between
 * machines, but these ratios should not.
 */
public record Reproduction(String name, Estimate original, Estimate repeated) {
  /** Whether the two intervals have no value in common. */
  public boolean parts() {
    return original.low() > repeated.high() || original.high() < repeated.low();
  }

  /** Every row that both runs have, against the first of them. */
  public static List<Reproduction> of(Results original, Results repeated) {
    Map<Object, double[]> first = Comparison.times(original);
    Map<Object, double[]> second = Comparison.times(repeated);
    List<Object> shared = first.keySet().stream().filter(second::containsKey).toList();
    return shared.stream()
        .map(
            name ->
                new Reproduction(
                    name.toString(),
                    ratio(first, name, shared.get(0)),
                    ratio(second, name, shared.get(0))))
        .toList();
  }

  private static Estimate ratio(Map<Object, double[]> times, Object name, Object reference) {
    return name.equals(reference)
        ? new Estimate(1, 1, 1)
        : new TimeRatios(List.copyOf(times.values()), 1)
            .of(requireNonNull(times.get(name)), requireNonNull(times.get(reference)));
  }
}
