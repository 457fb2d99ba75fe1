package dev.wordmill.input.internal.files;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.files.DeltaSnapshot.DataFile;
import dev.wordmill.input.internal.files.Walk.Found;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Matches the files that the input reaches with those of a Delta table's snapshot. */
final class DeltaTable {
  private final String name;
  private final Configuration conf;
  private final DeltaSnapshot snapshot;

  /** The index of the partition column that names the groups, or -1. */
  private final int groupColumn;

  /** By their paths without escapes, in which a log and a listing may differ. */
  private final Map<String, DataFile> files = new TreeMap<>();

  private final Set<DataFile> reached = new HashSet<>();

  /** The partitions that are read whole, by their leading values. The root has none. */
  private final Set<List<String>> wanted = new HashSet<>();

  DeltaTable(Path root, @Nullable String by, Configuration conf) throws InputException {
    this.conf = conf;
    name = Locations.describe(root);
    snapshot = DeltaSnapshot.read(root, conf);
    if (snapshot.mapsColumns()) {
      throw new InputException(
          name
              + " is a Delta table with column mapping, so its files have other column names than"
              + " it has; "
              + LakeFormat.WAY_ON);
    }
    snapshot.files().forEach(file -> files.put(key(file.name()), file));
    List<String> columns = snapshot.partitionColumns();
    groupColumn =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).equalsIgnoreCase(by))
            .findFirst()
            .orElse(-1);
  }

  long version() {
    return snapshot.version();
  }

  /** Notes that a folder is read whole. It is given as the end of its URI, after the root. */
  void want(String folder) {
    List<Partition> partitions = Partition.in(URI.create("/" + folder).getPath());
    if (partitions.size() == folder.chars().filter(c -> c == '/').count()) {
      wanted.add(partitions.stream().map(Partition::value).toList());
    }
  }

  /** The file as it is to be read, or null if the snapshot does not have it under this name. */
  @Nullable Found select(FileName file, Found found) throws InputException {
    DataFile current = files.get(key(file));
    return current == null ? null : read(current, found);
  }

  /** The files of the wanted partitions that were not {@linkplain #select selected}. */
  List<Found> unreached() throws IOException {
    List<Found> others = new ArrayList<>();
    for (DataFile file : files.values()) {
      List<String> values = file.partition();
      if (!reached.contains(file)
          && IntStream.rangeClosed(0, values.size())
              .anyMatch(length -> wanted.contains(values.subList(0, length)))) {
        others.add(read(file, find(file.name().path())));
      }
    }
    return others;
  }

  private Found find(Path path) throws IOException {
    try {
      Found found = Walk.of(path.toString(), conf).files.get(0);
      return new Found(found.file(), found.identity(), false);
    } catch (InputException e) {
      throw new InputException(
          "version %s of the Delta table %s has a file that cannot be reached (%s); fetch the whole table"
              .formatted(version(), name, e.getMessage()),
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
