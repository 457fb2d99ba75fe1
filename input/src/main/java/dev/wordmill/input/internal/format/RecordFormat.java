package dev.wordmill.input.internal.format;

import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import java.io.IOException;

/** A format whose files hold records. {@code TableFormat} is an example. */
public interface RecordFormat extends Format {
  /** Reads the records of one range. */
  interface RecordSource {
    /**
     * Reads a record into the batch and ends it there, or skips one. It may take a very long record
     * in several calls. It is false at the end.
     */
    boolean next(RecordBatch batch) throws IOException;

    /** The file and the place of the current record, for messages. */
    String where();
  }

  RecordSource records(Source source) throws IOException;

  @Override
  default Blocks open(Source source, BlockSplitter splitter) throws IOException {
    return new RecordBlocks(records(source), source, splitter);
  }
}
