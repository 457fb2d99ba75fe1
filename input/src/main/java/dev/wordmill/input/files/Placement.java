package dev.wordmill.input.files;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;

/**
 * Where a file's blocks are stored.
 *
 * @param blockSize 0 if it is not known
 * @param blocks the hosts of each block; none for a file system that has no hosts
 */
public record Placement(long blockSize, List<List<Host>> blocks) {
  static final Placement NONE = new Placement(0, List.of());

  /** A machine that stores blocks. */
  public record Host(String name, String rack) {}

  /** The hosts of the block that holds an offset. */
  public List<Host> at(long offset) {
    return blocks.isEmpty()
        ? List.of()
        : blocks.get((int) Math.min(offset / blockSize, blocks.size() - 1));
  }

  /** The placement of a listed file. Hosts are interned in {@code known}, to save memory. */
  static Placement of(LocatedFileStatus file, Map<Host, Host> known) throws IOException {
    List<List<Host>> blocks = new ArrayList<>();
    for (BlockLocation block : requireNonNullElse(file.getBlockLocations(), new BlockLocation[0])) {
      String[] names = block.getHosts();
      String[] paths = block.getTopologyPaths();
      // An object store gives each block the host "localhost", and no place in a network.
      Host[] hosts = new Host[Math.min(names.length, paths.length)];
      for (int i = 0; i < hosts.length; i++) {
        hosts[i] =
            known.computeIfAbsent(
                new Host(names[i], paths[i].substring(0, paths[i].lastIndexOf('/') + 1)),
                host -> host);
      }
      blocks.add(List.of(hosts));
    }
    boolean placed = file.getBlockSize() > 0 && !blocks.stream().allMatch(List::isEmpty);
    return new Placement(file.getBlockSize(), placed ? List.copyOf(blocks) : List.of());
  }
}
