package dev.wordmill.planner.model;

import dev.wordmill.input.split.Splits;

/**
 * The network model: which bytes cross a node's link, and how long they take. Links are full
 * duplex.
 */
public final class Network {
  /** The rest of a link's rate goes to the headers of Ethernet, IP and TCP. */
  public static final double PAYLOAD = 0.95;

  /** Assumed for one task that reads from an object store. */
  public static final double STREAM_RATE = 80e6;

  /** The assumed share of map tasks that are not data-local. */
  private static final double NON_LOCAL_SHARE = 0.1;

  /** Hadoop's number of replicas for a job's jar. */
  private static final double JAR_REPLICAS = 10;

  private Network() {}

  static double seconds(double bytes, Hardware node) {
    return bytes / (PAYLOAD * node.network());
  }

  /**
   * The time to fetch input: the busiest node's at its link's rate or, from an object store, the
   * busiest slot's at the rate of one stream.
   */
  static double inputSeconds(double nodeBytes, double slotBytes, Store store, Hardware node) {
    return Math.max(seconds(nodeBytes, node), store == Store.REMOTE ? slotBytes / STREAM_RATE : 0);
  }

  /** The client uploads the jar, and the nodes that got no replica share those that did. */
  static double jarSeconds(long jarBytes, int nodes, Hardware node) {
    return seconds((double) jarBytes * Math.max(1, nodes / JAR_REPLICAS), node);
  }

  /**
   * What the slowest map task reads from other hosts. With enough tasks, one of them is not
   * data-local, and reads all of its split remotely.
   */
  static double misplacedBytes(double split, double tasks, int nodes, int replicas) {
    return Math.min(1, NON_LOCAL_SHARE * tasks) * split * (1 - (double) replicas / nodes);
  }

  /** How much of the input that one node's tasks read comes from other hosts. */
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
        yield Math.min(nodeBytes, (NON_LOCAL_SHARE + scattered) * nodeBytes + unpacked)
            * (1 - (double) replicas / nodes);
      }
    };
  }
}
