package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The table formats of a data lake. Their folders keep the files of old versions, so only the
 * table's log knows what to read. A table may also have metadata that was made for other formats'
 * readers, so the first that matches is taken.
 */
enum LakeFormat {
  HUDI("a Hudi table", ".hoodie", null),
  DELTA("a Delta table", "_delta_log", null),
  SPARK_SINK("a Spark stream's output", "_spark_metadata", null),
  ICEBERG("an Iceberg table", "metadata", "v?\\d+(-[^.]*)?(\\.gz)?\\.metadata\\.json(\\.gz)?"),
  PAIMON("a Paimon table", "manifest", "manifest-list-[\\p{XDigit}-]+");

  /** What the user can do about a table that Wordmill cannot read. */
  static final String ADVICE = "export the table to Parquet, or name its current data files";

  /** Hive's transactional tables have no marker, but a folder of buckets for each write. */
  private static final String ACID_FOLDER =
      ".*/((delete_)?delta_\\d{7,}_\\d{7,}(_\\d+)?|base_-?\\d{7,})(_v\\d+)?/";

  private static final String ACID_FILE = "bucket_\\d+.*|\\d{6}_\\d+.*";

  /** The folder in a table's root that shows its format. */
  final String marker;

  private final String description;

  /**
   * A pattern that some name inside the marker must match, where the marker's own name is too
   * common to go by; else null.
   */
  private final @Nullable String contentPattern;

  LakeFormat(String description, String marker, @Nullable String contentPattern) {
    this.description = description;
    this.marker = marker;
    this.contentPattern = contentPattern;
  }

  /** Whether a folder is the root of such a table. */
  boolean hasRoot(String folder, Walk walk, Configuration conf) throws IOException {
    if (!walk.mayHold(folder, marker)) {
      return false;
    }
    Path path = new Path(URI.create(folder + marker));
    try {
      return Locations.isLocal(path)
          ? isMarker(Locations.onDisk(path))
          : isMarker(InputFile.fileSystem(path, conf), path);
    } catch (IOException | IllegalArgumentException e) {
      if (walk.entered.contains(folder)) {
        throw e;
      }
      // Above the input, a path may be closed to the user, or outside a volume or an archive.
      return false;
    }
  }

  private boolean isMarker(java.nio.file.Path path) throws IOException {
    if (contentPattern == null || !Files.isDirectory(path)) {
      return Files.isDirectory(path);
    }
    try (Stream<java.nio.file.Path> children = Files.list(path)) {
      return children.anyMatch(child -> child.getFileName().toString().matches(contentPattern));
    } catch (AccessDeniedException e) {
      throw new InputException("cannot read " + path + "; check its permissions", e);
    }
  }

  private boolean isMarker(FileSystem fs, Path path) throws IOException {
    if (contentPattern == null) {
      return fs.getFileStatus(path).isDirectory();
    }
    for (var children = fs.listStatusIterator(path); children.hasNext(); ) {
      if (children.next().getPath().getName().matches(contentPattern)) {
        return true;
      }
    }
    return false;
  }

  /** Whether Wordmill reads its log. */
  boolean isRead() {
    return this == DELTA || this == SPARK_SINK;
  }

  /**
   * Reads a table's log, or refuses the table.
   *
   * @param by the column that names the groups, or null
   */
  LakeTable open(Path root, @Nullable String by, Configuration conf) throws IOException {
    if (!isRead()) {
      throw refusal(Locations.describe(root), description);
    }
    return this == DELTA ? new DeltaTable(root, by, conf) : new SparkSink(root, conf);
  }

  /** The table's part of a name that leads into a Delta or Spark log; null for any other name. */
  static @Nullable String beforeLog(String name) {
    for (LakeFormat format : values()) {
      if (format.isRead() && name.contains(format.marker)) {
        return name.substring(0, name.indexOf(format.marker));
      }
    }
    return null;
  }

  /** Refuses a file of a Hive ACID table. */
  static void refuseAcid(FileName file) throws InputException {
    String folder = file.folder();
    if ((folder.contains("/base_") || folder.contains("delta_"))
        && file.leaf().matches(ACID_FILE)
        && folder.matches(ACID_FOLDER)) {
      throw refusal(Locations.describe(file.path().getParent().getParent()), "a Hive ACID table");
    }
  }

  private static InputException refusal(String root, String description) {
    return new InputException(
        "%s is %s, whose files hold deleted and replaced rows too; %s"
            .formatted(root, description, ADVICE));
  }
}
