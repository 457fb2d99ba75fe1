package dev.wordmill.planner.model;

/**
 * The data to count.
 *
 * @param bytes as stored
 * @param fileBytes the largest file that cannot be split, or 0
 * @param files how many there are, or 0 if that is not known
 */
public record Workload(double bytes, double fileBytes, Store store, double files) {
  /** In so few files that opening them takes no time. */
  public Workload(double bytes, double fileBytes, Store store) {
    this(bytes, fileBytes, store, 0);
  }
}
