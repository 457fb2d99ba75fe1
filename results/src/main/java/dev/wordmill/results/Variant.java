package dev.wordmill.results;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One combination of a program, an input and settings, which is a row of a report.
 *
 * @param program {@link #WORDMILL}, a baseline, or the name of a user's own program
 * @param bytes the dataset's size
 * @param shuffle {@link #HADOOP} or {@link #DIRECT}; a baseline may have its own
 * @param chunkCache whether each distinct chunk is tokenized only once; only {@link #IN_MAPPER} can
 * @param slots the local runner's map slots, or 0 for the program's default
 * @param properties Hadoop properties that the suite varies
 */
public record Variant(
    String program,
    String dataset,
    long bytes,
    String tokenizer,
    String combiner,
    String shuffle,
    boolean chunkCache,
    int slots,
    int reducers,
    Map<String, String> properties) {

  public static final String WORDMILL = "wordmill";

  // The combiner modes and the shuffles, as stored.
  public static final String NONE = "none";
  public static final String HADOOP = "hadoop";
  public static final String IN_MAPPER = "in-mapper";
  public static final String DIRECT = "direct";

  /** The combiner and the shuffle of a program that has its own. */
  public static final String OWN = "own";

  /** From the plainest mode to the one with every shortcut. */
  public static final Comparator<Variant> BY_MODE =
      Comparator.comparingInt((Variant v) -> List.of(NONE, HADOOP, IN_MAPPER).indexOf(v.combiner))
          .thenComparing(v -> v.shuffle.equals(DIRECT))
          .thenComparing(Variant::chunkCache);

  static final Comparator<Variant> ORDER =
      Comparator.comparing(Variant::dataset)
          .thenComparingLong(Variant::bytes)
          .thenComparing(variant -> !variant.byWordmill())
          .thenComparing(Variant::program)
          .thenComparing(Variant::tokenizer)
          .thenComparing(BY_MODE)
          .thenComparing(Variant::toString);

  /** The row of a user's own program, whose tokenizer is not known. */
  public static Variant ofOwnProgram(String name, String dataset, long bytes) {
    return new Variant(name, dataset, bytes, "", OWN, OWN, false, 0, 1, Map.of());
  }

  public boolean byOwnProgram() {
    return tokenizer.isEmpty();
  }

  public boolean byWordmill() {
    return program.equals(WORDMILL);
  }

  /** The dataset with its size. */
  public String input() {
    return dataset + " " + size();
  }

  public String size() {
    return bytes < 10_000 ? bytes + " B" : Figures.of(bytes / 1e6) + " MB";
  }

  /** Its label without the input: the tokenizer and mode, or the baseline, and any tuning. */
  public String setup() {
    return (byWordmill() ? tokenizer + ", " + mode() : program) + tuning();
  }

  /** The combiner with each shortcut that the row adds to it, as in {@code in-mapper + direct}. */
  public String mode() {
    return combiner + (chunkCache ? " + cache" : "") + (shuffle.equals(DIRECT) ? " + direct" : "");
  }

  /** The same variant in another mode. */
  public Variant with(String otherCombiner, String otherShuffle, boolean cache) {
    return new Variant(
        program,
        dataset,
        bytes,
        tokenizer,
        otherCombiner,
        otherShuffle,
        cache,
        slots,
        reducers,
        properties);
  }

  /** The settings that are not the defaults, each after a comma. */
  public String tuning() {
    StringBuilder tuning = new StringBuilder();
    tuning.append(slots == 0 ? "" : ", slots " + slots);
    tuning.append(reducers == 1 ? "" : ", reducers " + reducers);
    new TreeMap<>(properties).forEach((key, value) -> tuning.append(", " + key + "=" + value));
    return tuning.toString();
  }

  @Override
  public String toString() {
    return input() + ": " + setup();
  }
}
