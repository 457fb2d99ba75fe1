package dev.wordmill.tokenizers;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ICU's root-locale word segments that hold a letter or a number, within each chunk. */
final class IcuTokenizer implements Tokenizer {
  /** The ASCII marks that never join a word at its start or end. */
  private static final String LOOSE_MARKS = "!\"#$%&'()*+,-./:;<=>?[\\]^`{|}~";

  private final Tokenizer chunks = new WhitespaceTokenizer();
  private final WordSink eachChunk = this::cutChunk;
  private WordSink sink = (utf8, start, end) -> {};
  private @Nullable Segments segments;

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    this.sink = sink;
    chunks.tokenize(line, start, end, eachChunk);
  }

  /** Most chunks are ASCII letters and digits between loose marks, and need no ICU. */
  private void cutChunk(byte[] line, int start, int end) {
    int from = skipMarks(line, start, end);
    int to = from;
    while (to < end && Utf8.isAsciiLetterOrDigit(line[to])) {
      to++;
    }
    if (skipMarks(line, to, end) < end) {
      if (segments == null) {
        segments = new Segments();
      }
      segments.tokenize(line, start, end, sink);
    } else if (from < to) {
      sink.accept(line, from, to);
    }
  }

  private static int skipMarks(byte[] line, int start, int end) {
    int at = start;
    while (at < end && !Utf8.isAsciiLetterOrDigit(line[at]) && LOOSE_MARKS.indexOf(line[at]) >= 0) {
      at++;
    }
    return at;
  }

  private static final class Segments extends CharTokenizer {
    private final BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
    private boolean settled;

    @Override
    protected void cut(char[] chunk, int length) {
      for (int i = 0; i < length && !settled; i++) {
        // Only Thai and later blocks can reach a dictionary, and general punctuation does not.
        settled = chunk[i] >= 0xE00 && (chunk[i] & 0xFF00) != 0x2000 && Engines.SETTLED;
      }
      breaks.setText(new String(chunk, 0, length));
      int start = 0;
      for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
        emitIfWord(start, end);
        start = end;
      }
    }
  }

  /**
   * ICU keeps a JVM-wide list of dictionary engines, and which of them takes a character such as ー
   * depends on the text seen so far. After these texts, that no longer changes.
   */
  private static final class Engines {
    static final boolean SETTLED = settle();

    private static boolean settle() {
      BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
      for (String text : List.of("山川", "〱〱 ᥐᥐ ᦀᦀ ᨠᨠ ꪀꪀ " + Character.toString(0x11700).repeat(2))) {
        breaks.setText(text);
        while (breaks.next() != BreakIterator.DONE) {
          // Cutting the text is all that is needed.
        }
      }
      return true;
    }
  }
}
