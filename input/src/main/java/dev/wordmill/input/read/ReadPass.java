package dev.wordmill.input.read;

import dev.wordmill.input.internal.range.RangeSource;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.split.FileRange;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One sequential read of a range. The local runner's tasks share a JVM, so those that share a file
 * take blocks from one pass in turn, and the file is unpacked and parsed only once.
 */
final class ReadPass {

  private final RangeSource source;
  private final BlockSplitter splitter;

  private final FileRange range;
  private @Nullable Blocks blocks;
  private boolean ended;
  private boolean hadText;

  ReadPass(FileRange range, RangeSource source, BlockSplitter splitter) {
    this.range = range;
    this.source = source;
    this.splitter = splitter;
  }

  /**
   * The next block, not yet checked, or null at the end.
   *
   * @param copier copies a block that another task's turn would overwrite
   */
  synchronized @Nullable TextBlock next(UnaryOperator<TextBlock> copier) throws IOException {
    if (ended) {
      return null;
    }
    ended = true; // A fault ends the pass for the other tasks too.
    if (blocks == null) {
      blocks = source.open(splitter);
    }
    TextBlock block = blocks.next();
    if (block == null) {
      source.remarkIfFieldIsMissing(hadText);
      return null;
    }
    ended = false;
    hadText |= block.end() > 0;
    String group = range.file().group();
    TextBlock own = range.sharers() == 1 ? block : copier.apply(block);
    return group == null ? own : own.inGroup(group);
  }

  /** The stored bytes read so far, for each sharer. */
  float bytesDone() {
    return source.progress() * bytes();
  }

  long bytes() {
    return range.length() / range.sharers();
  }

  /**
   * Ends the pass for all its tasks. One leaves only at the end of the range, or when the job
   * fails.
   */
  synchronized void leave() throws IOException {
    ended = true;

    source.close();
  }
}
