package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.DeltaSnapshot.DataFile;
import dev.wordmill.input.files.Walk.Found;
import dev.wordmill.input.internal.group.Groups;
import dev.wordmill.input.internal.group.Partition;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Matches the files that the input reaches with those of a Delta table's snapshot. */
final class DeltaTable implements LakeTable {
  private final Path root;
  private final String name;
  private final Configuration conf;
  private final DeltaSnapshot snapshot;

  /** The index of the partition column that names the groups, or -1. */
  private final int groupColumn;

  /**
   * The snapshot's files, by their unescaped paths, since a log and a listing may escape
   * differently.
   */
  private final Map<String, DataFile> files = new TreeMap<>();

  private final Set<DataFile> reached = new HashSet<>();

  /** The partitions that are read whole, by their leading values. The root has none. */
  private final Set<List<String>> wanted = new HashSet<>();

  private final List<Predicate<String>> globs = new ArrayList<>();

  DeltaTable(Path root, @Nullable String by, Configuration conf) throws InputException {
    this.root = root;
    this.conf = conf;
    name = Locations.describe(root);
    snapshot = DeltaSnapshot.read(root, conf);
    if (snapshot.mapsColumns()) {
      throw new InputException(
          name
              + " is a Delta table with column mapping, so its files have other column names than"
              + " it has; export the table to Parquet, or set delta.columnMapping.mode to none."
              + " To count by those other names, name its current data files");
    }
    snapshot.files().forEach(file -> files.put(key(file.name()), file));
    List<String> columns = snapshot.partitionColumns();
    groupColumn =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).equalsIgnoreCase(by))
            .findFirst()
            .orElse(-1);
  }

  @Override
  public String description() {
    return "version %s of the Delta table %s".formatted(snapshot.version(), name);
  }

  @Override
  public void want(Predicate<String> glob) {
    globs.add(glob);
  }

  @Override
  public void want(String folder) {
    List<Partition> partitions = Partition.in(URI.create("/" + folder).getPath());
    if (partitions.size() == folder.chars().filter(c -> c == '/').count()) {
      wanted.add(partitions.stream().map(Partition::value).toList());
    }
  }

  @Override
  public @Nullable Found select(FileName file, Found found) throws InputException {
    DataFile current = files.get(key(file));
    return current == null ? null : read(current, found);
  }

  @Override
  public List<Found> unreached() throws IOException {
    List<Found> others = new ArrayList<>();
    for (DataFile file : files.values()) {
      if (!reached.contains(file) && isWanted(file)) {
        others.add(read(file, find(file.name().path())));
      }
    }
    return others;
  }

  private boolean isWanted(DataFile file) {
    List<String> values = file.partition();
    return IntStream.rangeClosed(0, values.size())
            .anyMatch(length -> wanted.contains(values.subList(0, length)))
        || globs.stream().anyMatch(glob -> glob.test(pathInTable(file)));
  }

  /** A file that a shallow clone borrows is matched as if it lay in its partition's folder. */
  private String pathInTable(DataFile file) {
    Path path = file.name().path();
    if (key(file.name()).startsWith(name + "/")) {
      return path.toUri().getPath();
    }
    StringBuilder inTable = new StringBuilder(root.toUri().getPath());
    for (int i = 0; i < file.partition().size(); i++) {
      inTable.append(
          "/%s=%s"
              .formatted(
                  snapshot.partitionColumns().get(i), file.partition().get(i).replace("/", "%2F")));
    }
    return inTable + "/" + path.getName();
  }

  private Found find(Path path) throws IOException {
    try {
      // A file that two tables share holds rows of each.
      return new Found(
          Walk.of(path.toString(), conf).files.get(0).file(), List.of(name, path), false);
    } catch (InputException e) {
      throw new InputException(
          "%s has a file that cannot be reached (%s); fetch the whole table"
              .formatted(description(), e.getMessage()),
          e);
    }
  }

  private Found read(DataFile file, Found found) throws InputException {
    if (file.hasDeletionVector()) {
      throw new InputException(
          name
              + " is a Delta table with deletion vectors, so its files hold deleted rows too; purge"
              + " them with REORG TABLE ... APPLY (PURGE), or export the table to Parquet. To count"
              + " them all the same, name the data files");
    }
    reached.add(file);
    return groupColumn < 0 ? found : found.inGroup(Groups.name(file.partition().get(groupColumn)));
  }

  private static String key(FileName file) {
    return Locations.describe(file.path());
  }
}
