package dev.wordmill.input.split;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.range.Layout;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Divides files among map tasks: large ones are split, and small ones are packed together. */
public final class Splits {
  /** The local runner holds a configuration for each task, and a reducer opens all their files. */
  private static final int MOST_LOCAL_TASKS = 10_000;

  /** An application master holds every task in its heap, which is 1 GB by default. */
  public static final int USUAL_CLUSTER_TASKS = 20_000;

  private static final int MOST_CLUSTER_TASKS = 2_000_000;
  private static final long WORK_TO_OPEN_ON_A_CLUSTER = 1 << 16;

  /**
   * A task that sums in the mapper takes as long to start as to count a few blocks, so it gets up
   * to this many.
   */
  private static final int MOST_BLOCKS = 8;

  private static final long INPUT_FOR_EACH_BLOCK = 256 << 20;

  /**
   * Where the tasks run, and how they count.
   *
   * @param slots the local runner's map slots, or 0 on a cluster
   * @param quick whether they count at about the speed of a disk
   */
  public record Tasks(int slots, boolean quick) {
    public static Tasks local(int slots) {
      return new Tasks(slots, false);
    }
  }

  private final List<InputFile> files;
  private final InputOptions options;
  private final Tasks tasks;
  private final Configuration conf;
  private final long workToOpen;
  private final long work;

  private Splits(List<InputFile> files, InputOptions options, Tasks tasks, Configuration conf) {
    this.files = files;
    this.options = options;
    this.tasks = tasks;
    this.conf = conf;
    workToOpen = tasks.slots > 0 ? EqualShares.WORK_TO_OPEN : WORK_TO_OPEN_ON_A_CLUSTER;
    work = new InputFiles(files).bytes() + workToOpen * files.size();
  }

  /**
   * The splits, at least one.
   *
   * @param size stored bytes for each task, or 0 for Hadoop's split settings, else an equal share
   *     for each slot, else a few of the file system's blocks
   */
  public static List<TextSplit> plan(
      InputFiles input, InputOptions options, long size, Tasks tasks, Configuration conf)
      throws IOException {
    List<InputFile> files = new ArrayList<>(input.files());
    files.removeIf(file -> file.length() == 0);
    if (files.isEmpty()) {
      return List.of(new TextSplit());
    }
    Splits splits = new Splits(files, options, tasks, conf);
    long most = SplitProperty.SPLIT_MAX.number(conf, Long.MAX_VALUE);
    long least = SplitProperty.SPLIT_MIN.number(conf, 0);
    if (size > 0) {
      return splits.exactly(size);
    } else if (tasks.slots > 0 && most == Long.MAX_VALUE && least <= 1) {
      return EqualShares.of(files, options, tasks.slots, conf);
    }
    long usual = Math.max(1, Math.max(least, Math.min(most, splits.usualSize())));
    return tasks.slots > 0 ? splits.exactly(usual) : splits.atLeast(usual);
  }

  /** Whether, going by its name, several tasks can each read a part of the file. */
  public static boolean isSplittable(InputFile file, InputOptions options) {
    return Layout.byName(file, options).isSplittable();
  }

  /** A node's or a rack's remainder gets a task of its own if it is this large. */
  public static long leastForANode(long splitBytes, long allBytes) {
    return Math.min(splitBytes / 4, allBytes / 32);
  }

  private long usualSize() throws IOException {
    InputFile largest = Collections.max(files, Comparator.comparingLong(InputFile::length));
    Path path = largest.path();
    long block =
        largest.placement().blockSize() > 0
            ? largest.placement().blockSize()
            : path.getFileSystem(conf).getDefaultBlockSize(path);
    boolean quick = tasks.quick && Compression.byName(largest) == Compression.NONE;
    long blocks = quick ? Math.min(MOST_BLOCKS, work / INPUT_FOR_EACH_BLOCK) : 1;
    // The half leaves room for a file's short last block, which is not worth a task.
    return blocks > 1 ? blocks * block + block / 2 : block;
  }

  private List<TextSplit> exactly(long size) throws InputException {
    int limit = limit(tasks.slots > 0 ? MOST_LOCAL_TASKS : MOST_CLUSTER_TASKS);
    long fewest =
        files.stream()
            .filter(file -> file.length() > size && isSplittable(file, options))
            .mapToLong(file -> file.length() / size)
            .sum();
    List<TextSplit> splits = fewest > limit ? null : Packing.of(files, options, size, workToOpen);
    if (splits == null || splits.size() > limit) {
      throw tooSmall("splits of %s bytes make over %s map tasks".formatted(size, limit));
    } else if (!fitsIndex(splits)) {
      throw tooSmall(
          "splits of %s bytes make %s map tasks, more than %s allows"
              .formatted(size, splits.size(), SplitProperty.SPLIT_INDEX_BYTES.key()));
    }
    return splits;
  }

  private static InputException tooSmall(String problem) {
    return new InputException(
        Message.of(problem, "; give a larger ", Message.option("split-size")), null);
  }

  /** Splits of the usual size, or larger ones if the cluster could not run so many tasks. */
  private List<TextSplit> atLeast(long usual) {
    int limit = limit(USUAL_CLUSTER_TASKS);
    for (long size = usual * (1 + (work - 1) / usual / limit); ; size *= 2) {
      List<TextSplit> splits = Packing.of(files, options, size, workToOpen);
      if (splits.size() <= limit && fitsIndex(splits)) {
        return splits;
      } else if (size > work) {
        // Even one split for each node is too many.
        return List.of(new TextSplit(files.stream().map(FileRange::whole).toList(), new String[0]));
      }
    }
  }

  private int limit(int own) {
    long site = SplitProperty.MOST_MAPS.number(conf, -1);
    return (int) (site > 0 ? Math.min(own, site) : own);
  }

  private boolean fitsIndex(List<TextSplit> splits) {
    long most = SplitProperty.SPLIT_INDEX_BYTES.number(conf, 10_000_000);
    return tasks.slots > 0
        || most <= 0
        || Long.SIZE + splits.stream().mapToLong(TextSplit::indexBytes).sum() <= most;
  }
}
