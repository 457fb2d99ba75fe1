package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.Walk.Found;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A table whose log has been read, and so tells its current files from the others. */
sealed interface LakeTable permits DeltaTable, SparkSink {
  /** What the summary calls it, with its version. */
  String description();

  /** The file as it is to be read, or null if the log does not have it under this name. */
  @Nullable Found select(FileName file, Found found) throws InputException;

  /**
   * Notes that the user asked for a whole folder, which is given as its URI relative to the root.
   */
  default void want(String folder) {}

  /** Notes that the user asked for the files whose paths match a glob. */
  default void want(Predicate<String> glob) {}

  /** The wanted files that were not selected, as they lie elsewhere. It fails if one is missing. */
  default List<Found> unreached() throws IOException {
    return List.of();
  }
}
