package dev.wordmill.input.internal.format;

import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import java.io.IOException;

/** A format whose files hold records. */
public interface RecordFormat extends Format {
  /** Reads the records of one range. */
  interface RecordSource {
    /**
     * Adds the next record's values to the batch and calls {@link RecordBatch#endRecord}, or skips
     * a record. A very long record may take several calls.
     *
     * @return false if there are no more records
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
