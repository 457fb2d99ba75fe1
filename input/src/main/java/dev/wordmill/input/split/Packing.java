package dev.wordmill.input.split;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.Placement;
import dev.wordmill.input.files.Placement.Host;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Packs files into splits of one size, so that a task finds its bytes on its own node, or else in
 * its rack. Hadoop's CombineFileInputFormat packs alike, but lists the input by itself, and holds
 * some kilobytes for each file.
 */
final class Packing {

  private static final int MOST_HOSTS = 3;

  /** A block, a part of one, or a whole file that cannot be split. */
  private static final class Piece {
    final InputFile file;
    final long start;
    final long end;
    boolean packed;

    Piece(InputFile file, long start, long end) {
      this.file = file;
      this.start = start;
      this.end = end;
    }
  }

  private final long size;
  private final long workToOpen;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<TextSplit> splits = new ArrayList<>();

  private Packing(long size, long workToOpen) {
    this.size = size;
    this.workToOpen = workToOpen;
  }

  /**
   * The splits of files that are not empty.
   *
   * @param workToOpen the bytes that could be counted in the time that it takes to open a file
   */
  static List<TextSplit> of(
      List<InputFile> files, InputOptions options, long size, long workToOpen) {
    Packing packing = new Packing(size, workToOpen);
    files.forEach(file -> packing.divide(file, options));
    long least = Splits.leastForANode(size, packing.work(packing.pieces));
    packing.packBy(Host::name, least);
    packing.packBy(Host::rack, least);
    for (Deque<Piece> rest = new ArrayDeque<>(packing.pieces); !rest.isEmpty(); ) {
      packing.pack(rest, 0);
    }
    return packing.splits;
  }

  private void divide(InputFile file, InputOptions options) {
    Placement placement = file.placement();
    long step = placement.blocks().isEmpty() ? size : Math.min(size, placement.blockSize());
    if (file.length() <= step || !Splits.isSplittable(file, options)) {
      step = file.length();
    }
    for (long start = 0; start < file.length(); start += step) {
      pieces.add(new Piece(file, start, Math.min(file.length(), start + step)));
    }
  }

  private long work(Piece piece) {
    return piece.end - piece.start + (piece.end == piece.file.length() ? workToOpen : 0);
  }

  private long work(Collection<Piece> some) {
    return some.stream().filter(piece -> !piece.packed).mapToLong(this::work).sum();
  }

  /**
   * Makes splits that each lie on one host or rack. These take turns, so that each gets a split.
   */
  private void packBy(Function<Host, String> place, long least) {
    Map<String, Deque<Piece>> queues = new HashMap<>();
    for (Piece piece : pieces) {
      if (!piece.packed) {
        hosts(List.of(piece)).stream()
            .map(place)
            .distinct()
            .forEach(name -> queues.computeIfAbsent(name, unused -> new ArrayDeque<>()).add(piece));
      }
    }
    Map<String, Deque<Piece>> byPlace = new TreeMap<>(queues);
    while (!byPlace.isEmpty()) {
      byPlace.values().forEach(queue -> pack(queue, least));
      byPlace.values().removeIf(Deque::isEmpty);
    }
  }

  /**
   * Makes a split from the head of a queue, unless the whole queue has less work than {@code
   * least}.
   */
  private void pack(Deque<Piece> queue, long least) {
    List<Piece> taken = new ArrayList<>();
    long work = 0;
    for (Piece next; (next = queue.peek()) != null; queue.remove()) {
      if (next.packed) {
        continue;
      }
      if (work(next) >= size && !taken.isEmpty()) {
        add(List.of(next)); // It fills a split by itself.
      } else if (taken.isEmpty() || work + next.end - next.start <= size) {
        taken.add(next);
        work += work(next);
      } else {
        break;
      }
    }
    if (!taken.isEmpty() && (work >= least || !queue.isEmpty())) {
      add(taken);
    }
  }

  private void add(List<Piece> taken) {
    List<FileRange> ranges = new ArrayList<>();
    Piece last = null;
    for (Piece piece : taken) {
      piece.packed = true;
      boolean goesOn = last != null && last.end == piece.start && last.file.equals(piece.file);
      long start = goesOn ? ranges.remove(ranges.size() - 1).start() : piece.start;
      ranges.add(FileRange.of(piece.file, start, piece.end));
      last = piece;
    }
    splits.add(new TextSplit(ranges, hosts(taken).stream().map(Host::name).toArray(String[]::new)));
  }

  /** The hosts that store the most of these bytes, each at least 90% of what the best one does. */
  private static List<Host> hosts(List<Piece> some) {
    Map<Host, Long> bytes = new LinkedHashMap<>();
    for (Piece piece : some) {
      Placement placement = piece.file.placement();
      long step = placement.blocks().isEmpty() ? piece.end : placement.blockSize();
      for (long at = piece.start; at < piece.end; at += step) {
        long length = Math.min(step, piece.end - at);
        placement.at(at + length / 2).forEach(host -> bytes.merge(host, length, Long::sum));
      }
    }
    long best = bytes.values().stream().max(Long::compare).orElse(0L);
    return bytes.entrySet().stream()
        .filter(host -> host.getValue() >= best - best / 10)
        .sorted(Map.Entry.<Host, Long>comparingByValue().reversed())
        .limit(MOST_HOSTS)
        .map(Map.Entry::getKey)
        .toList();
  }
}
