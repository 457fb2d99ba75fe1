package dev.wordmill.input.internal.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The blocks of a range of one file. */
public interface Blocks {
  /** The next block, not yet {@link TextBlock#checked}, or null at the end. */
  @Nullable TextBlock next() throws IOException;
}
