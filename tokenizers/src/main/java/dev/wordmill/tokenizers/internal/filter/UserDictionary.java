package dev.wordmill.tokenizers.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.text.Script;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordSink;
import dev.wordmill.tokenizers.internal.icu.IcuDictionary;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Keeps listed words whole in another tokenizer's cut. The leftmost match wins, then the longest. A
 * match may join that tokenizer's words, but never breaks up one that a dictionary knows.
 */
public final class UserDictionary implements Tokenizer {
  private final UserWordMatcher listed;
  private final Tokenizer rest;
  private final boolean overlaps;

  /**
   * The offsets from the line's start that are inside a dictionary word, where no match may start
   * or end.
   */
  private final BitSet sealed = new BitSet();

  /** The offsets that are inside any word of the tokenizer's. */
  private final BitSet inside = new BitSet();

  /** The starts and ends of the line's matches. */
  private int[] matches = new int[16];

  private int size;

  /** If the tokenizer's words overlap, as n-grams do, they cannot veto a match. */
  public UserDictionary(UserWordMatcher listed, Tokenizer rest, boolean overlaps) {
    this.listed = listed;
    this.rest = rest;
    this.overlaps = overlaps;
  }

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    sealed.clear();
    inside.clear();
    findMatches(line, start, end);
    if (size > 0 && !overlaps) {
      rest.tokenize(line, start, end, new Sealer(line, start));
      findMatches(line, start, end);
    }
    if (size == 0) {
      rest.tokenize(line, start, end, sink);
    } else if (overlaps
        || IntStream.of(matches).limit(size).anyMatch(edge -> inside.get(edge - start))) {
      cutBetweenMatches(line, start, end, sink); // The cut around such a match was wrong too.
    } else {
      Merger merger = new Merger(line, sink);
      rest.tokenize(line, start, end, merger);
      merger.passOnMatchesBefore(end);
    }
  }

  private void findMatches(byte[] line, int start, int end) {
    size = 0;
    IntPredicate open = at -> !sealed.get(at - start);
    for (int at = start; at < end; ) {
      int matchEnd = open.test(at) ? listed.match(line, start, at, end, open) : at;
      if (matchEnd > at) {
        matches = size < matches.length ? matches : Arrays.copyOf(matches, 2 * size);
        matches[size++] = at;
        matches[size++] = matchEnd;
      }
      at = Math.max(matchEnd, at + Utf8.width(line[at]));
    }
  }

  private void cutBetweenMatches(byte[] line, int start, int end, WordSink sink) {

    for (int i = 0; i <= size; i += 2) {
      int from = i == 0 ? start : matches[i - 1];
      int to = i == size ? end : matches[i];
      if (from < to) {
        rest.tokenize(line, from, to, sink);
      }
      if (i < size) {
        sink.accept(line, matches[i], matches[i + 1]);
      }
    }
  }

  /**
   * Fills {@link #inside}, and {@link #sealed} for the words of unspaced scripts that ICU's
   * dictionaries know.
   */
  private final class Sealer implements WordSink {
    private final byte[] line;
    private final int lineStart;

    Sealer(byte[] line, int lineStart) {
      this.line = line;
      this.lineStart = lineStart;
    }

    @Override
    public void accept(byte[] utf8, int start, int end) {
      inside.set(start + 1 - lineStart, end - lineStart);
      Script script = Script.of(Utf8.codePointAt(line, start));
      if (script != null
          && script.isUnspaced()
          && IcuDictionary.knows(new String(line, start, end - start, UTF_8))) {
        sealed.set(start + 1 - lineStart, end - lineStart);
      }
    }

    @Override
    public void term(byte[] utf8, int start, int end, int from, int to) {
      if (from < to) {
        accept(line, from, to);
      }
    }
  }

  /** Passes on the matches, and the words that lie outside them. */
  private final class Merger implements WordSink {
    private final byte[] line;
    private final WordSink sink;
    private int next;

    Merger(byte[] line, WordSink sink) {
      this.line = line;
      this.sink = sink;
    }

    @Override
    public void accept(byte[] utf8, int start, int end) {
      if (isClear(start)) {
        sink.accept(utf8, start, end);
      }
    }

    @Override
    public void term(byte[] utf8, int start, int end, int from, int to) {
      if (from >= to || isClear(from)) {
        sink.term(utf8, start, end, from, to);
      }
    }

    private boolean isClear(int start) {
      passOnMatchesBefore(start + 1);
      return next == 0 || matches[next - 1] <= start;
    }

    void passOnMatchesBefore(int index) {
      for (; next < size && matches[next] < index; next += 2) {
        sink.accept(line, matches[next], matches[next + 1]);
      }
    }
  }
}
