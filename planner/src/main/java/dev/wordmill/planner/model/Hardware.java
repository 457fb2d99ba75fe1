package dev.wordmill.planner.model;

/**
 * The hardware of each node, and how the cluster is used.
 *
 * @param network in bytes a second, as {@code disk} is
 * @param diskStated whether the user gave the disk's rate, which then limits even data that fits in
 *     memory
 * @param storageBytes the size of its disks, or 0 for no limit
 * @param cpuSpeed a core's speed relative to the calibrating machine's
 * @param usable the share of the cores and containers that the job gets
 * @param price for each node and hour
 */
public record Hardware(
    int cores,
    long memoryBytes,
    double network,
    double disk,
    boolean diskStated,
    long storageBytes,
    double cpuSpeed,
    double usable,
    int replication,
    double price) {

  /** Ten gigabits. */
  private static final double DEFAULT_NETWORK = 1.25e9;

  private static final double DEFAULT_DISK = 500e6;
  private static final int DEFAULT_REPLICATION = 3;

  /** The share of a disk that may be filled. YARN stops using a disk that is fuller. */
  public static final double FULLEST = 0.9;

  /** A node of defaults, on which the user's options can be checked before there is a profile. */
  public static final Hardware ANY =
      new Hardware(
          1, Long.MAX_VALUE, DEFAULT_NETWORK, DEFAULT_DISK, false, 0, 1, 1, DEFAULT_REPLICATION, 0);

  public Hardware {
    if (memoryBytes < 1L << 30) {
      throw new IllegalArgumentException(
          "a node needs 1GiB of memory or more; raise its memory, and give the unit, as in 16GiB");
    }
    if (storageBytes > 0 && storageBytes < 1 << 20) {
      throw new IllegalArgumentException(
          "a node needs more storage than that; give --storage with its unit");
    }
    if (cores < 1 || cores > 4096 || replication < 1 || !(network > 0 && disk > 0)) {
      throw new IllegalArgumentException(
          "a node needs 1 to 4096 cores, and a network, disk and replication above 0");
    }
    if (!(usable > 0
        && usable <= 1
        && cpuSpeed >= 1e-3
        && cpuSpeed <= 1e3
        && price >= 0
        && price < 1e12)) {
      throw new IllegalArgumentException(
          "--usable must be above 0 and at most 100%, --cpu-speed 0.001 to 1000, and --price not negative");
    }
  }

  /** Nodes like those of the calibration. */
  public static Hardware of(Profile profile, int cores) {
    return of(profile, cores, profile.network());
  }

  /** The same with another link rate, where 0 means the default. */
  public static Hardware of(Profile profile, int cores, double network) {
    return new Hardware(
        cores,
        profile.local() ? profile.memoryBytes() : Containers.nodeMemoryFor(profile.memoryBytes()),
        network > 0 ? network : DEFAULT_NETWORK,
        DEFAULT_DISK,
        false,
        0,
        1,
        1,
        DEFAULT_REPLICATION,
        0);
  }

  /** Whether its disks have room for so much. */
  boolean holds(double bytes) {
    return storageBytes == 0 || bytes <= FULLEST * (double) storageBytes;
  }

  public Hardware withStorageBytes(long storageBytes) {
    return new Hardware(
        cores,
        memoryBytes,
        network,
        disk,
        diskStated,
        storageBytes,
        cpuSpeed,
        usable,
        replication,
        price);
  }
}
