package dev.wordmill.tokenizers.internal.bpe;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordSink;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Splits a record into pieces that get the same tokens alone as in the record, so that the job can
 * encode each distinct piece once.
 *
 * <p>tiktoken splits text by a pattern, and merges bytes only within a match. Neither pattern looks
 * behind, and only a match of white space runs on into a space or looks ahead. So a piece can start
 * where a run of spaces does. That leaves phrases of unspaced text, which seldom repeat, and those
 * are split again after a letter that has no case:
 *
 * <ul>
 *   <li>before a wide punctuation mark, where a match always ends;
 *   <li>before another such letter, if no token holds bytes of both, so that no merge can join
 *       them. o200k's pattern reads on differently after a small letter, so the word must have had
 *       none.
 * </ul>
 */
final class Pieces implements Tokenizer {
  /** In bytes. A shorter piece is likely a word, which repeats, so it is not split further. */
  private static final int SHORTEST_PHRASE = 25;

  private static final int CASELESS = 1 << Character.OTHER_LETTER | 1 << Character.MODIFIER_LETTER;

  /** A character that the JDK does not know may be one of the {@link NewerLetters}. */
  private static final int MAYBE_SMALL =
      1 << Character.LOWERCASE_LETTER | 1 << Character.UNASSIGNED;

  private static final int PUNCTUATION =
      1 << Character.OTHER_PUNCTUATION
          | 1 << Character.START_PUNCTUATION
          | 1 << Character.END_PUNCTUATION
          | 1 << Character.INITIAL_QUOTE_PUNCTUATION
          | 1 << Character.FINAL_QUOTE_PUNCTUATION;

  private final Vocabulary vocabulary;
  private @Nullable BitSet joints;

  Pieces(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  @Override
  public void tokenize(byte[] text, int start, int end, WordSink sink) {
    int from = start;
    int at = start + 1;
    for (; at <= end - Long.SIZE; at += Long.SIZE) {
      for (long bits = Utf8.separators(text, at); bits != 0; bits &= bits - 1) {
        from = splitAtSpace(text, from, at + Long.numberOfTrailingZeros(bits), sink);
      }
    }
    for (; at < end; at++) {
      from = splitAtSpace(text, from, at, sink);
    }
    if (from < end) {
      passOn(text, from, end, sink);
    }
  }

  /** Passes on a piece if one ends here, and returns where the current piece starts. */
  private int splitAtSpace(byte[] text, int from, int at, WordSink sink) {
    if (!Utf8.isFirstSpace(text, from, at)) {
      return from;
    }
    passOn(text, from, at, sink);
    return at;
  }

  private void passOn(byte[] text, int start, int end, WordSink sink) {
    sink.accept(
        text, end - start < SHORTEST_PHRASE ? start : splitPhrase(text, start, end, sink), end);
  }

  /** Passes on all but the last piece, and returns where that starts. */
  private int splitPhrase(byte[] text, int start, int end, WordSink sink) {
    int from = start;
    boolean afterCaseless = false;
    boolean hadSmall = false;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int type = 1 << Character.getType(Utf8.codePointAt(text, at));
      boolean wide = Utf8.leadsThree(text[at]);
      boolean caseless = wide && (type & CASELESS) != 0;
      boolean mark = (type & PUNCTUATION) != 0;
      if (afterCaseless && (caseless ? !hadSmall && !mayJoin(text, at) : wide && mark)) {
        sink.accept(text, from, at);
        from = at;
      }
      afterCaseless = caseless;
      hadSmall = !mark && (hadSmall || (type & MAYBE_SMALL) != 0);
    }
    return from;
  }

  private boolean mayJoin(byte[] text, int at) {
    if (joints == null) {
      joints = vocabulary.joints();
    }
    return Vocabulary.mayJoin(joints, text, at);
  }
}
