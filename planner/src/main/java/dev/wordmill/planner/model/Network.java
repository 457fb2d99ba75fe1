package dev.wordmill.planner.model;

import dev.wordmill.input.split.Splits;

/**
 * What crosses a cluster's links, and how long that takes. Each link carries its rate both ways at
 * once.
 */
public final class Network {
  /** The rest of a link's rate goes to the headers of Ethernet, IP and TCP. */
  public static final double PAYLOAD = 0.95;

  /** Assumed for one task that reads from an object store. */
  public static final double STREAM_RATE = 80e6;

  /** Assumed for the tasks that YARN starts away from their data. */
  private static final double MISPLACED = 0.1;

  /** Hadoop's number of replicas for a job's jar. */
  private static final double JAR_REPLICAS = 10;

  private Network() {}

  static double seconds(double bytes, Hardware node) {
    return bytes / (PAYLOAD * node.network());
  }

  /** For the input that the busiest node takes in, and that its busiest slot does. */
  static double inputSeconds(double nodeBytes, double slotBytes, Store store, Hardware node) {
    return Math.max(seconds(nodeBytes, node), store == Store.REMOTE ? slotBytes / STREAM_RATE : 0);
  }

  /** The client uploads the jar, and the nodes that got no replica share those that did. */
  static double jarSeconds(long jarBytes, int nodes, Hardware node) {
    return seconds((double) jarBytes * Math.max(1, nodes / JAR_REPLICAS), node);
  }

  /**
   * What the slowest of so many tasks reads from other hosts: all of its split, once some task is
   * misplaced.
   */
  static double misplacedBytes(double split, double tasks, int nodes, int replicas) {
    return Math.min(1, MISPLACED * tasks) * split * (1 - (double) replicas / nodes);
  }

  /** Of so much input that one node's tasks read, what comes from other hosts. */
  static double remoteBytes(
      double nodeBytes, Workload work, double split, long blockBytes, int nodes, int replicas) {
    return switch (work.store()) {
      case REMOTE -> nodeBytes;
      case ERASURE_CODED -> nodeBytes * (1 - 1.0 / nodes);
      case HDFS -> {
        // Splits are packed by node, but for a remainder on each node that is too small for one.
        double unpacked =
            split <= blockBytes
                ? 0
                : (double) Splits.leastForANode((long) split, (long) work.bytes()) / replicas;
        // A file that cannot be split has its task beside only one of its blocks.
        double scattered = work.fileBytes() > blockBytes ? 1 - blockBytes / work.fileBytes() : 0;
        yield Math.min(nodeBytes, (MISPLACED + scattered) * nodeBytes + unpacked)
            * (1 - (double) replicas / nodes);
      }
    };
  }
}
