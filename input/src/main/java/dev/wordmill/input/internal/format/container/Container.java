package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.RecordBatch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An open file of a {@link ContainerFormat}, of which one range is to be read. */
interface Container {
  List<Column> columns();

  /** The column that is read if none is named, or null if one must be. */
  default @Nullable String usualField() {
    return null;
  }

  /** The number of parts between which the file can be split, if it is known. */
  default int parts() {
    return Integer.MAX_VALUE;
  }

  /**
   * Prepares to read these columns. If one of them names the group, then the records are the
   * elements of the deepest list or map that is around them all, if there is one.
   */
  void select(Map<Column, ColumnSink> sinks, boolean grouped) throws IOException;

  /**
   * Adds the next row's values to the batch, and ends the elements in it that are records. It is
   * false at the end of the range.
   */
  boolean next(RecordBatch batch) throws IOException;

  /**
   * After a failure, leaves the rest of the current part out. It is false if no more can be read.
   */
  boolean skipPart() throws IOException;

  /** The place of the current record in the file, for messages. */
  String where();

  /** The share of the range that has been read, or NaN if it is read as a stream of text. */
  double progress();

  /** After a failure, whether it was met at the start of a file that was joined to this one. */
  default boolean isAtAnotherFile() throws IOException {
    return false;
  }
}
