package dev.wordmill.tokenizers.internal.icu;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WhitespaceTokenizer;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.WordSink;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import org.jspecify.annotations.Nullable;

/**
 * ICU's root-locale word segments that hold a letter or a number, within each chunk. ICU is slow to
 * call, so simple words and runs of common Han and kana take fast paths that give the same result.
 */
public final class IcuTokenizer implements Tokenizer {
  /** The ASCII marks that never join a word at its start or end. */
  private static final String LOOSE_MARKS = "!\"#$%&'()*+,-./:;<=>?[\\]^`{|}~";

  private final Tokenizer chunks = new WhitespaceTokenizer();
  private WordSink sink = (utf8, start, end) -> {};
  private final WordSink eachChunk = (line, start, end) -> cutChunk(line, start, end, sink);
  private @Nullable IcuSegments segments;
  private @Nullable CjkRuns runs;

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    this.sink = sink;
    chunks.tokenize(line, start, end, eachChunk);
  }

  /** Cuts text that has no white space. */
  public void cutChunk(byte[] line, int start, int end, WordSink sink) {
    int done = start;
    int before = ' ';
    for (int at = start; at < end; ) {
      int c = Utf8.codePointAt(line, at);
      int next = at + Utf8.width(line[at]);
      if (CjkRuns.isPlain(c)) {
        while (next < end && CjkRuns.isPlain(Utf8.codePointAt(line, next))) {
          next += CjkRuns.WIDTH;
        }
        // ICU does not apply a dictionary to a run that starts with ー.
        if (c != 'ー' && endsRun(before) && (next == end || endsRun(Utf8.codePointAt(line, next)))) {
          cutRest(line, done, at, sink);
          runs = runs == null ? new CjkRuns() : runs;
          runs.cut(line, at, next, sink);
          done = next;
        }
      }
      before = c;
      at = next;
    }
    cutRest(line, done, end, sink);
  }

  /** Whether ICU always breaks between this character and Han or kana. */
  private static boolean endsRun(int c) {
    return isLooseMark(c) || Utf8.isAsciiLetterOrDigit(c) || c == ' ' || (c >= '０' && c <= '９');
  }

  private static boolean isLooseMark(int c) {
    if (c < 0x80) {
      return !Utf8.isAsciiLetterOrDigit(c) && LOOSE_MARKS.indexOf(c) >= 0;
    }
    return (c >= '\u3000' && c <= '〃')
        || (c >= '〈' && c <= '〟')
        || (c >= '‐' && c <= '…')
        || (c >= '！' && c <= '／')
        || (c >= '：' && c <= '？')
        || c == '・';
  }

  private void cutRest(byte[] line, int start, int end, WordSink sink) {
    int from = skipMarks(line, start, end);
    int to = from;
    while (to < end && isPlainLetter(Utf8.codePointAt(line, to))) {
      to += Utf8.width(line[to]);
    }
    if (skipMarks(line, to, end) < end) {
      segments = segments == null ? new IcuSegments() : segments;
      segments.tokenize(line, start, end, sink);
    } else if (from < to) {
      sink.accept(line, from, to);
    }
  }

  /**
   * ASCII letters and digits, and the common Latin and Cyrillic letters, all of which join each
   * other.
   */
  private static boolean isPlainLetter(int c) {
    return Utf8.isAsciiLetterOrDigit(c)
        || (c >= 'Ѐ' && c <= 'џ')
        || (c >= 'À' && c <= 'ɏ' && c != '×' && c != '÷');
  }

  private static int skipMarks(byte[] line, int start, int end) {
    int at = start;
    while (at < end && isLooseMark(Utf8.codePointAt(line, at))) {
      at += Utf8.width(line[at]);
    }
    return at;
  }

  /** Its entry in the registry. */
  public static final class Provider extends BuiltInProvider {
    public Provider() {
      super(
          "icu",
          "Unicode word breaks, with dictionaries for Chinese, Japanese and Thai",
          Scope.CHUNK);
    }

    @Override
    public Tokenizer create(WordRules rules) {
      return new IcuTokenizer();
    }
  }
}
