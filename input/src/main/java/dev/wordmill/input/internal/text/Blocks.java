package dev.wordmill.input.internal.text;

import dev.wordmill.input.read.Block;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The blocks of a range of one file. */
public interface Blocks {
  /** The next block, not yet {@link Block#checked}, or null at the end. */
  @Nullable Block next() throws IOException;
}
