package dev.wordmill.input.internal.format;

import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.internal.text.RecordEnds;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.internal.text.TextStream;
import dev.wordmill.tokenizers.Scope;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Gathers records into blocks. A very long one is split by the rules for plain text, if the scope
 * allows.
 */
final class RecordBlocks implements Blocks {
  private static final int BLOCK_BYTES = 1 << 17;

  /** A block ends after so many records even if it is empty, so that its task shows progress. */
  private static final int MOST_RECORDS = 1 << 12;

  private final RecordFormat.RecordSource records;
  private final BlockSplitter splitter;
  private final RecordBatch batch;
  private Origin origin;
  private boolean more = true;
  private @Nullable TextBlock tooLong;
  private int nextRecord;

  RecordBlocks(RecordFormat.RecordSource records, Format.Source source, BlockSplitter splitter) {
    this.records = records;
    this.splitter = splitter;
    batch = new RecordBatch(source, splitter.scope(), records::where);
    origin = new Origin(source.file().name(), source.start(), "").derived("field's text");
  }

  @Override
  public @Nullable TextBlock next() throws IOException {
    TextBlock piece = tooLong == null ? null : nextPiece(tooLong);
    if (piece != null) {
      return piece;
    }
    batch.restart();
    for (int i = 0; i < MOST_RECORDS && more && batch.ready() < BLOCK_BYTES; i++) {
      more = records.next(batch);
    }
    TextBlock block = batch.take(origin);
    origin = origin.plus(block.end());
    tooLong = block.end() > BlockSplitter.PIECE && splitter.scope() != Scope.RECORD ? block : null;
    if (tooLong == null) {
      return block.end() == 0 && !more ? null : block;
    }
    nextRecord = 0;
    splitter.reset(
        new TextStream(new ByteArrayInputStream(block.bytes(), 0, block.end()), block.origin()));
    return next();
  }

  private @Nullable TextBlock nextPiece(TextBlock whole) throws IOException {
    TextBlock piece = splitter.next();
    if (piece == null) {
      return null;
    }
    int start = (int) (piece.origin().offset() - whole.origin().offset());
    RecordEnds all = whole.records();
    RecordEnds ends = new RecordEnds(0);
    for (; nextRecord < all.size() && all.end(nextRecord) <= start + piece.end(); nextRecord++) {
      ends.add(Math.max(0, all.end(nextRecord) - start), all.group(nextRecord));
    }
    return new TextBlock(
        piece.bytes(),
        piece.end(),
        piece.origin(),
        ends,
        nextRecord < all.size() ? all.group(nextRecord) : null);
  }
}
