package dev.wordmill.job.options;

import dev.wordmill.storage.Property;
import java.util.List;

/** The {@code wordmill.*} properties that are not options of {@code count}. */
public final class WordmillProperty {
  /** The in-mapper table's memory in each task, as a size. By default it follows the heap. */
  public static final Property TABLE_BUDGET = new Property("wordmill.table-budget");

  /** Whether {@code in-mapper} mode cuts each distinct chunk only once, as it does by default. */
  public static final Property CHUNK_CACHE = new Property("wordmill.chunk-cache");

  /** Whether a cluster gets all of the job jar, and not only the parts that the job needs. */
  public static final Property WHOLE_JAR = new Property("wordmill.whole-jar");

  /** Where tasks leave their notes for the client. */
  public static final Property NOTES_FOLDER = new Property("wordmill.task.notes");

  /** How messages spell options. */
  public static final Property OPTION_STYLE = new Property("wordmill.task.option-style");

  /** The files that a local reducer merges by itself. */
  public static final Property MAP_OUTPUTS = new Property("wordmill.task.map-outputs");

  /** The key under which a local task finds its job's {@code TaskSetup}. */
  public static final Property LOCAL_SETUP = new Property("wordmill.task.setup");

  static final List<Property> ALL =
      List.of(
          TABLE_BUDGET,
          CHUNK_CACHE,
          WHOLE_JAR,
          NOTES_FOLDER,
          OPTION_STYLE,
          MAP_OUTPUTS,
          LOCAL_SETUP);

  private WordmillProperty() {}
}
