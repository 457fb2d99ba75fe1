package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.internal.filter.EmojiResidueFilter;
import dev.wordmill.tokenizers.internal.filter.LineNormalizer;
import dev.wordmill.tokenizers.internal.filter.WordFilter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tokenizer together with the rest of its {@link WordRules}: it takes valid UTF-8 of any number
 * of lines, and gives the words that are counted. Make one for each thread.
 */
public final class WordCutter {
  private final Tokenizer tokenizer;
  private final Scope scope;
  private final @Nullable Tokenizer pieces;
  private final WordFilter filter;
  private final boolean segments;
  private final LineNormalizer normalizer;
  private final LineNormalizer tracer;

  // Caches the filter chain of the last sink, as a job passes the same one millions of times.
  private @Nullable WordSink lastSink;
  private WordSink filtered = (utf8, start, end) -> {};

  WordCutter(
      Tokenizer tokenizer, Scope scope, boolean segments, Normalization form, WordRules rules) {
    this.tokenizer = tokenizer;
    this.scope = scope;
    this.segments = segments;
    // A tokenizer may split text into pieces that it cuts independently, at white space.
    // Normalizing
    // can add or remove white space, so those pieces are used only for text that is not normalized.
    boolean ownPieces = scope == Scope.RECORD && form == Normalization.NONE;
    pieces =
        scope == Scope.CHUNK ? new WhitespaceTokenizer() : ownPieces ? tokenizer.pieces() : null;
    filter = new WordFilter(form, rules);
    normalizer = new LineNormalizer(form);
    tracer = new LineNormalizer(form).tracing();
  }

  /** How much of the text it must see at once. */
  public Scope scope() {
    return scope;
  }

  /** Whether each chunk is one word, unchanged, so that counting chunks is all there is to do. */
  public boolean wordsAreChunks() {
    return tokenizer.emitsChunks() && filter.changesNothing();
  }

  /** Splits a record into pieces that can each be cut alone, with the same words; or null. */
  public @Nullable Tokenizer pieces() {
    return pieces;
  }

  /** The words of a record, as strings. */
  public List<String> words(String text) {
    List<String> words = new ArrayList<>();
    byte[] bytes = text.getBytes(UTF_8);
    record(
        bytes, 0, bytes.length, (b, from, to) -> words.add(new String(b, from, to - from, UTF_8)));
    return words;
  }

  /**
   * Normalizes and cuts lines of plain text, and passes on each word but the stop words, in the
   * case asked for.
   */
  public void words(byte[] text, int start, int end, WordSink sink) {
    WordSink out = filtered(sink);
    for (int at = start, lineEnd; at < end; at = lineEnd + 1) {
      lineEnd = Utf8.lineEnd(text, at, end);
      normalizeAndCut(text, at, lineEnd, out);
    }
  }

  /** The same for one record, whose line breaks a tokenizer of {@link Scope#RECORD} sees. */
  public void record(byte[] text, int start, int end, WordSink sink) {
    if (scope == Scope.RECORD) {
      normalizeAndCut(text, start, end, filtered(sink));
    } else {
      words(text, start, end, sink);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private WordSink filtered(WordSink sink) {
    if (sink != lastSink) {
      lastSink = sink;
      filtered = withoutEmojiResidue(filter.changesNothing() ? sink : filter.wrap(sink));
    }
    return filtered;
  }

  private void normalizeAndCut(byte[] text, int start, int end, WordSink sink) {
    if (normalizer.changes(text, start, end)) {
      cut(normalizer.bytes(), 0, normalizer.size(), sink);
    } else {
      cut(text, start, end, sink);
    }
  }

  /**
   * Passes on the span of {@code text}, as it was before it was normalized, that each word came
   * from. Words that share a span give it once, and a term with no span gives nothing.
   */
  public void spans(byte[] text, int start, int end, WordSink sink) {
    for (int at = start, lineEnd; at < end; at = lineEnd + 1) {
      lineEnd = Utf8.lineEnd(text, at, end);
      boolean changed = tracer.changes(text, at, lineEnd);
      WordSink spans =
          withoutEmojiResidue(
              new WordSink() {
                private int lastFrom = NO_SPAN;
                private int lastTo = NO_SPAN;

                @Override
                public void accept(byte[] utf8, int wordStart, int wordEnd) {
                  int from = changed ? tracer.sourceStart(wordStart) : wordStart;
                  int to = changed ? tracer.sourceEnd(wordEnd) : wordEnd;
                  if (from != lastFrom || to != lastTo) {
                    lastFrom = from;
                    lastTo = to;
                    sink.accept(changed ? text : utf8, from, to);
                  }
                }

                @Override
                public void term(byte[] utf8, int termStart, int termEnd, int from, int to) {
                  if (from < to) {
                    accept(text, from, to);
                  }
                }
              });
      if (changed) {
        cut(tracer.bytes(), 0, tracer.size(), spans);
      } else {
        cut(text, at, lineEnd, spans);
      }
    }
  }

  private WordSink withoutEmojiResidue(WordSink sink) {
    return segments ? new EmojiResidueFilter(sink) : sink;
  }

  private void cut(byte[] line, int start, int end, WordSink sink) {
    if (start < end) {
      tokenizer.tokenize(line, start, end, sink);
    }
  }
}
