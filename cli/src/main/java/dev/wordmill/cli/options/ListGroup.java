package dev.wordmill.cli.options;

import dev.wordmill.job.SortOrder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code count} that group, filter and order its output. */
public final class ListGroup {
  @Option(
      names = "--by",
      order = 50,
      paramLabel = "FIELD",
      description = "Count for each value of this field, or of a FIELD=value folder.")
  @Nullable String by;

  @Option(names = "--by-file", order = 51, description = "Count for each file.")
  boolean byFile;

  @Option(
      names = "--min-count",
      order = 52,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Leave out the words that occur less often.")
  int minCount = 1;

  @Option(
      names = "--sort",
      order = 53,
      paramLabel = "word|count",
      description = "By the words' bytes (default), or the most frequent first.")
  public @Nullable SortOrder sort;
}
