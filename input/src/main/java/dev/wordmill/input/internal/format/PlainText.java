package dev.wordmill.input.internal.format;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.Set;

/** Text with no structure but lines. Its bytes go to the tokenizer in blocks, with no parsing. */
final class PlainText implements Format {
  @Override
  public Set<String> extensions() {
    return Set.of();
  }

  @Override
  public Splitting splitting() {
    return Splitting.AT_WORDS;
  }

  @Override
  public Blocks open(Source source, BlockSplitter splitter) throws IOException {
    String by = source.options().by();
    if (by != null && source.file().group() == null) {
      throw new InputException(
          Message.of(
              source.file().name(),
              " is read as plain text, which has no field '",
              by,
              "'; name the field to count with ",
              Message.option("field"),
              ", or use ",
              Message.option("by-file", true)),
          null);
    }
    return splitter.reset(source.text());
  }

  @Override
  public void search(Source source, FieldSearch search) {
    // Plain text has no fields.
  }
}
