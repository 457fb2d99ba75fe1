package dev.wordmill.harness.bench;

import dev.wordmill.results.Variant;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rows of a run that has not been made, and a rough guess at its cost.
 *
 * @param builds 2 with {@code --against}, else 1
 */
public record DryRun(Suite suite, List<Variant> rows, int builds) {
  // Round figures from the published run, in MB/s for each core. They serve only for this guess.
  private static final Map<String, Double> SPEED_BY_COMBINER =
      Map.of(Variant.NONE, 4.0, Variant.HADOOP, 7.0, Variant.IN_MAPPER, 40.0, Variant.OWN, 100.0);
  private static final double SPEED_WITH_CACHE = 200;
  private static final double SPEED_ON_UNSPACED_TEXT = 15;
  private static final double SPEED_ON_A_VOCABULARY = 8;
  private static final double SECONDS_TO_START = 1.2;

  private static final Set<String> SPACED_TEXT = Set.of("en", Suite.OWN_DATA);

  /** A job with no combiner holds its pairs twice, as spills and merged. They outweigh the text. */
  private static final int WORK_BYTES_PER_BYTE = 4;

  public int trials() {
    return rows.size() * suite.trials() * builds;
  }

  /** Whether it has programs of the user's own, which {@link #seconds} leaves out. */
  public boolean hasOwnPrograms() {
    return rows.stream().anyMatch(Variant::byOwnProgram);
  }

  /** The temporary space for the generated text, its copies, and the largest job's own files. */
  public long diskBytes() {
    long data = 0;
    for (Variant input :
        rows.stream()
            .map(row -> Variant.ofOwnProgram("", row.dataset(), row.bytes()))
            .distinct()
            .toList()) {
      data += input.dataset().equals(Suite.OWN_DATA) ? 0 : input.bytes();
      data += hasOwnPrograms() ? input.bytes() : 0;
    }
    return data
        + rows.stream()
            .mapToLong(row -> row.bytes() * (row.chunkCache() ? 1 : WORK_BYTES_PER_BYTE))
            .max()
            .orElse(0);
  }

  /** About how long the trials take on this machine. */
  public double seconds() {
    return suite.trials()
        * builds
        * rows.stream()
            .filter(row -> !row.byOwnProgram())
            .mapToDouble(row -> SECONDS_TO_START + row.bytes() / 1e6 / speed(row))
            .sum();
  }

  private double speed(Variant row) {
    double ofMode =
        row.chunkCache() ? SPEED_WITH_CACHE : SPEED_BY_COMBINER.getOrDefault(row.combiner(), 1.0);
    double ofText =
        SPACED_TEXT.contains(row.dataset())
            ? ofMode
            : suite.datasets().containsKey(row.dataset())
                ? SPEED_ON_A_VOCABULARY
                : SPEED_ON_UNSPACED_TEXT;
    return Math.min(ofMode, ofText) * (row.slots() > 0 ? row.slots() : Machine.cores());
  }
}
