package dev.wordmill.input.internal.format;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.TextStream;
import dev.wordmill.tokenizers.registry.Library;
import java.io.Closeable;
import java.io.IOException;
import java.util.Set;

/**
 * A way in which text is laid out in a file. To add a format that is text, implement {@link
 * RecordFormat} and list it in {@link Formats}. To add one with a signature and a schema, implement
 * {@code Container} and give it a constant in {@code ContainerFormat}.
 */
public interface Format {
  /** Where a file may be divided among tasks. */
  enum Splitting {
    /** Wherever the tokenizer allows. */
    AT_WORDS,
    /** At any line end. */
    AT_LINES,
    /** Between the format's own parts. It finds those of a range in the stored bytes. */
    AT_PARTS,
    NEVER
  }

  /** The range of a file that a format is to read. */
  interface Source {
    InputFile file();

    /** The stored offset at which the range starts. */
    long start();

    /** The stored offset past the range. */
    long end();

    InputOptions options();

    /** Where faults are reported. */
    DamageLog damage();

    /**
     * The range, unpacked and as UTF-8 that is not yet checked, from and to a place where the
     * format may be split.
     */
    TextStream text() throws IOException;

    /** A new stream of the whole file as it is stored. */
    SeekableBytes stored();

    /** Says what share of the range has been read from {@link #stored}. */
    void progress(double share);

    /** Registers a resource to be closed when the range has been read, and returns it. */
    <C extends Closeable> C closing(C resource);
  }

  /** The extensions of its files, in lower case and without the dot. */
  Set<String> extensions();

  /** Whether a file is in this format, by its first 8,000 bytes or fewer. */
  default boolean startsLike(String head) {
    return false;
  }

  Splitting splitting();

  /** The large libraries that it loads. */
  default Set<Library> libraries() {
    return Set.of();
  }

  /** Whether the file has enough split points to give this many tasks about equal shares. */
  default boolean splitsEvenly(Source source, int tasks) throws IOException {
    return true;
  }

  /** Starts reading. The splitter holds text to the tokenizer's scope and limits. */
  Blocks open(Source source, BlockSplitter splitter) throws IOException;

  /**
   * Tells the search which fields the file has, so that a misspelt one is refused before the job.
   */
  void search(Source source, FieldSearch search) throws IOException;
}
