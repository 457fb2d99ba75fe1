package dev.wordmill.planner.model;

import dev.wordmill.cluster.TaskMemory;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The containers that YARN gives a job's tasks.
 *
 * @param bytes the size of each
 * @param count how many run at once, beside the application master
 * @param hosts how many nodes have at least one
 * @param cores how many cores they share
 */
public record Containers(long bytes, double count, int hosts, double cores) {
  private static final long GIB = 1L << 30;

  /** YARN's default limit. */
  private static final long LARGEST = 8 * GIB;

  /** The system and the daemons keep an eighth of a node's memory, and a GiB at least. */
  private static final int SYSTEM_PARTS = 8;

  /** The memory that a node of this size has for containers. */
  public static long roomIn(long nodeBytes) {
    return Math.max(0, nodeBytes - Math.max(GIB, nodeBytes / SYSTEM_PARTS)) / GIB * GIB;
  }

  /** The inverse of {@link #roomIn}, but at least enough for an application master and a task. */
  static long nodeMemoryFor(long room) {
    return Math.max(4 * GIB, room + Math.max(GIB, room / (SYSTEM_PARTS - 1) + 1));
  }

  /**
   * The sizes worth trying, smallest first. The first is the largest that leaves each core a
   * container. Larger ones leave cores idle, and pay only if the words do not fit a smaller heap.
   * There are none if a node is too small for a worker.
   */
  static List<Containers> choices(Hardware node, Tuning tuning, int nodes) {
    long room = roomIn(node.memoryBytes());
    long besideMaster = room - tuning.granted(tuning.masterBytes());
    long step = tuning.granted(GIB);
    long first = Math.max(step, Math.min(LARGEST, besideMaster / node.cores()) / step * step);
    LongStream sizes =
        tuning.containerBytes() > 0
            ? LongStream.of(tuning.granted(tuning.containerBytes()))
            : LongStream.iterate(
                first, size -> size <= Math.max(first, LARGEST), size -> size + step);
    return sizes
        .filter(size -> besideMaster >= 0 && size <= (nodes == 1 ? besideMaster : room))
        .mapToObj(
            size -> {
              long all = (nodes - 1) * (room / size) + besideMaster / size;
              int hosts = size <= besideMaster ? nodes : nodes - 1;
              return new Containers(
                  size,
                  Math.max(1, Math.floor((double) all * node.usable())),
                  hosts,
                  Math.max(1, Math.floor((double) hosts * node.cores() * node.usable())));
            })
        .toList();
  }

  /** How many tasks run at full speed. Containers beyond the cores only share them. */
  double working() {
    return Math.min(count, Math.ceil(cores));
  }

  double heapBytes() {
    return TaskMemory.HEAP_SHARE * (double) bytes;
  }
}
