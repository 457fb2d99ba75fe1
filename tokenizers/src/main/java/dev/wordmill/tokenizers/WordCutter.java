package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * A tokenizer together with the rest of its {@link WordRules}: it takes valid UTF-8 of any number
 * of lines, and gives the words that are counted. Make one for each thread.
 */
public final class WordCutter {
  private final Tokenizer tokenizer;
  private final Scope scope;
  private final WordFilter filter;

  WordCutter(Tokenizer tokenizer, Scope scope, WordFilter filter) {
    this.tokenizer = tokenizer;
    this.scope = scope;
    this.filter = filter;
  }

  /** How much of the text it must see at once. */
  public Scope scope() {
    return scope;
  }

  /** Whether each chunk is one word, unchanged, so that counting chunks is all there is to do. */
  public boolean wordsAreChunks() {
    return tokenizer instanceof WhitespaceTokenizer && filter.changesNothing();
  }

  /** Whether {@link #cutsByChunk} can hold for some lines, if not for all. */
  public boolean mayCutByChunk() {
    return scope == Scope.CHUNK || tokenizer instanceof AutoTokenizer;
  }

  /** Whether the words of these lines are exactly those of their chunks, each cut alone. */
  public boolean cutsByChunk(byte[] text, int start, int end) {
    return scope == Scope.CHUNK || (mayCutByChunk() && AutoTokenizer.isSpaced(text, start, end));
  }

  /** The words of a text, as strings. */
  public List<String> words(String text) {
    List<String> words = new ArrayList<>();
    byte[] bytes = text.getBytes(UTF_8);
    words(
        bytes, 0, bytes.length, (b, from, to) -> words.add(new String(b, from, to - from, UTF_8)));
    return words;
  }

  /** Passes on each word, normalized and lower-cased as the rules say, but for the stop words. */
  public void words(byte[] text, int start, int end, WordSink sink) {
    spans(text, start, end, filter.before(sink));
  }

  /** Passes on each word as it was cut: a span of {@code text}. */
  public void spans(byte[] text, int start, int end, WordSink sink) {
    int lineStart = start;
    while (lineStart < end) {
      int lineEnd = Utf8.lineEnd(text, lineStart, end);
      if (lineEnd > lineStart) {
        tokenizer.tokenize(text, lineStart, lineEnd, sink);
      }
      lineStart = lineEnd + 1;
    }
  }
}
