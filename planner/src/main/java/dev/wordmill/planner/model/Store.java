package dev.wordmill.planner.model;

import java.util.Locale;
import java.util.stream.Stream;

/** Where a cluster's input is kept. */
public enum Store {
  /** On the workers, in whole replicas of each block. */
  HDFS,
  /** On the workers, in stripes with parity, so that no node has a whole block. */
  ERASURE_CODED,
  /** In an object store, or on any hosts that are not workers. */
  REMOTE;

  /** Hadoop's usual code has six cells of data and three of parity, each on a node of its own. */
  public static final int STRIPE_NODES = 9;

  private static final double WITH_PARITY = STRIPE_NODES / 6.0;

  /**
   * The store that users call by this name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Store parse(String name) {
    return Stream.of(values())
        .filter(store -> store.toString().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no store '" + name + "'; choose hdfs, erasure-coded or remote"));
  }

  /** The bytes on the workers' disks for each byte of data. */
  double copies(int replicas) {
    return switch (this) {
      case HDFS -> replicas;
      case ERASURE_CODED -> WITH_PARITY;
      case REMOTE -> 0;
    };
  }

  /** The name that users know. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
