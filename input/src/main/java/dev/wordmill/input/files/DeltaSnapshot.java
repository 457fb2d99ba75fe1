package dev.wordmill.input.files;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.storage.Locations;
import io.delta.kernel.Snapshot;
import io.delta.kernel.TableManager;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.defaults.engine.DefaultEngine;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.internal.InternalScanFileUtils;
import io.delta.kernel.utils.CloseableIterator;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The latest version of a Delta table, as Delta Kernel reads it from the log. Only this class uses
 * Kernel, and only the client loads it.
 */
record DeltaSnapshot(
    long version, boolean mapsColumns, List<String> partitionColumns, List<DataFile> files) {

  /**
   * A file of the snapshot.
   *
   * @param partition its value of each partition column, which is empty for null
   */
  record DataFile(FileName name, List<String> partition, boolean hasDeletionVector) {}

  static DeltaSnapshot read(Path root, Configuration conf) throws InputException {
    try {
      Engine engine = DefaultEngine.create(conf);
      Snapshot snapshot = TableManager.loadSnapshot(root.toString()).build(engine);
      List<String> columns = snapshot.getPartitionColumnNames();
      List<DataFile> files = new ArrayList<>();
      try (CloseableIterator<FilteredColumnarBatch> batches =
          snapshot.getScanBuilder().build().getScanFiles(engine)) {
        while (batches.hasNext()) {
          batches.next().getRows().forEachRemaining(row -> files.add(dataFile(row, root, columns)));
        }
      }
      String mapping =
          snapshot.getTableProperties().getOrDefault("delta.columnMapping.mode", "none");
      return new DeltaSnapshot(
          snapshot.getVersion(), !mapping.equalsIgnoreCase("none"), columns, files);
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          "%s is a Delta table whose log cannot be read (%s); %s"
              .formatted(Locations.describe(root), reason(e), LakeFormat.ADVICE),
          e);
    }
  }

  private static DataFile dataFile(Row row, Path root, List<String> columns) {
    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    values.putAll(InternalScanFileUtils.getPartitionValues(row));
    return new DataFile(
        FileName.of(new Path(root, new Path(URI.create(InternalScanFileUtils.getFilePath(row))))),
        columns.stream().map(column -> requireNonNullElse(values.get(column), "")).toList(),
        InternalScanFileUtils.getDeletionVectorDescriptorFromRow(row) != null);
  }

  private static String reason(Exception e) {
    String line = requireNonNullElse(e.getMessage(), e.toString()).lines().findFirst().orElse("");
    return line.length() > 300 ? line.substring(0, 300) + "…" : line;
  }
}
