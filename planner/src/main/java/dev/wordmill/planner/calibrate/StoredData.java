package dev.wordmill.planner.calibrate;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.input.split.Splits;
import dev.wordmill.planner.model.Store;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * How an input is stored: its size, whether it can be split, and on what kind of file system.
 *
 * @param largestUnsplittable the largest file that cannot be split, if any
 * @param store where the largest file is
 */
public record StoredData(long bytes, @Nullable InputFile largestUnsplittable, Store store) {
  /** Only the largest files are opened, since there may be millions. The rest go by their names. */
  private static final int MOST_OPENED = 64;

  public static StoredData of(InputFiles input, InputOptions options, Configuration conf)
      throws IOException {
    List<InputFile> files =
        input.files().stream()
            .filter(file -> file.length() > 0)
            .sorted(Comparator.comparingLong(InputFile::length).reversed())
            .toList();
    Store store = files.isEmpty() ? Store.HDFS : storeOf(files.get(0), conf);
    for (int i = 0; i < files.size(); i++) {
      InputFile file = files.get(i);
      if (!Splits.isSplittable(file, options)
          || (i < MOST_OPENED && !Storage.of(file, options, conf).isSplittable())) {
        return new StoredData(input.bytes(), file, store);
      }
    }
    return new StoredData(input.bytes(), null, store);
  }

  /** Files on this machine would be copied into HDFS. */
  private static Store storeOf(InputFile file, Configuration conf) throws IOException {
    if (file.isLocal()) {
      return Store.HDFS;
    } else if (file.placement().blocks().isEmpty()) {
      return Store.REMOTE;
    }
    return Locations.fileSystem(file.path(), conf).getFileStatus(file.path()).isErasureCoded()
        ? Store.ERASURE_CODED
        : Store.HDFS;
  }

  /** The size of the largest file that cannot be split, or 0. */
  public long unsplittableBytes() {
    return largestUnsplittable == null ? 0 : largestUnsplittable.length();
  }
}
