package dev.wordmill.planner.model;

/**
 * The settings that the user or the site has fixed. A 0 leaves the choice to the planner.
 *
 * @param slots the local runner's map slots
 * @param containerBytes what each task asks for
 * @param slowStart the share of the maps that have ended when reducers start
 * @param stepBytes YARN rounds each container up to a multiple of this
 * @param masterBytes what the application master asks for
 */
public record Tuning(
    double splitBytes,
    int reducers,
    int slots,
    long containerBytes,
    double slowStart,
    long blockBytes,
    long stepBytes,
    long masterBytes) {
  /** Nothing fixed, on a site with Hadoop's defaults. */
  public static final Tuning OPEN = new Tuning(0, 0, 0, 0, 1, 128 << 20, 1 << 30, 1536 << 20);

  public Tuning {
    if (!(slowStart >= 0 && slowStart <= 1)
        || slots < 0
        || containerBytes < 0
        || blockBytes < 1
        || stepBytes < 1
        || masterBytes < 1) {
      throw new IllegalArgumentException(
          "slow start must be 0 to 1, and the sizes of blocks and containers above 0; check -D");
    }
  }

  /** The size that YARN gives to a container that asks for this one. */
  public long granted(long bytes) {
    return (bytes + stepBytes - 1) / stepBytes * stepBytes;
  }

  public Tuning withSlots(int slots) {
    return new Tuning(
        splitBytes, reducers, slots, containerBytes, slowStart, blockBytes, stepBytes, masterBytes);
  }
}
