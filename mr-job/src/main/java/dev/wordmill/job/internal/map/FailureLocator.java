package dev.wordmill.job.internal.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.input.read.TextSearch;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.input.split.TextSplit;
import dev.wordmill.job.JobSettings;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Traces a tokenizer's failure to the line that caused it. A task knows no line numbers, and may
 * cut a chunk long after it read it, so its input is read again.
 */
public final class FailureLocator {
  /**
   * A range that starts after this many bytes gets no line number, since counting the lines before
   * it would take too long.
   */
  private static final long MOST_BYTES_BEFORE = 1L << 30;

  private static final int SHOWN = 40;

  private final TextSearch search;
  private final Supplier<WordCutter> cutters;
  private @Nullable TokenizerException failure;

  private FailureLocator(JobSettings settings, Tokenizers tokenizers, Configuration conf) {
    search = new TextSearch(settings.input(), conf);
    cutters = () -> tokenizers.cutter(settings.words());
  }

  /** The failure of the split's first line that fails, with its place; or else the given one. */
  public static TokenizerException locate(
      TokenizerException failure,
      TextSplit split,
      JobSettings settings,
      Tokenizers tokenizers,
      Configuration conf)
      throws IOException {
    FailureLocator trace = new FailureLocator(settings, tokenizers, conf);
    for (FileRange range : split.ranges()) {
      Optional<TextSearch.Found> found = trace.find(range);
      if (found.isPresent()) {
        TokenizerException own = requireNonNull(trace.failure);
        return new TokenizerException(
            Message.of(
                found.get().place(), " ('", start(found.get().text()), "'): ", own.message()),
            own);
      }
    }
    return failure;
  }

  private Optional<TextSearch.Found> find(FileRange range) throws IOException {
    WordCutter cutter = cutters.get();
    Optional<TextSearch.Found> found =
        search.first(range, cutter.scope(), text -> fails(cutter, text));
    if (found.isEmpty() || range.start() > MOST_BYTES_BEFORE) {
      return found;
    }
    // From the file's start, lines have numbers and are whole. The cutter may be broken by now.
    WordCutter fresh = cutters.get();
    String part = found.get().text();
    return search
        .first(
            FileRange.of(range.file(), 0, range.end()),
            Scope.LINE,
            text -> text.contains(part) && fails(fresh, text))
        .or(() -> found);
  }

  private boolean fails(WordCutter cutter, String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    try {
      cutter.record(utf8, 0, utf8.length, (word, start, end) -> {});
      return false;
    } catch (TokenizerException e) {
      failure = e;
      return true;
    }
  }

  private static String start(String text) {
    String line = text.strip().replaceAll("[\\p{Cc}\\s]+", " ");
    return line.codePointCount(0, line.length()) <= SHOWN
        ? line
        : line.substring(0, line.offsetByCodePoints(0, SHOWN)) + "...";
  }
}
