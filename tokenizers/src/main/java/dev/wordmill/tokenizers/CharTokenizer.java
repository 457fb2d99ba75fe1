package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.text.Utf8;

/**
 * A base for tokenizers that work on {@code char}s. It decodes each line into a reused buffer, and
 * turns spans of that buffer back into spans of the bytes.
 */
public abstract class CharTokenizer implements Tokenizer {
  private static final byte[] NO_BYTES = {};

  /** A longer line gets a buffer of its exact length, which is not kept for the next line. */
  private static final int LONGEST_REUSED = 1 << 20;

  private char[] chars = new char[256];
  private byte[] line = NO_BYTES;
  private WordSink sink = (utf8, start, end) -> {};
  private boolean ascii;

  // One position as a char index and as a byte index. Spans are nearly in order, so it moves
  // little.
  private int charAt;
  private int byteAt;

  protected CharTokenizer() {}

  /**
   * Cuts the first {@code length} chars of {@code line}, and calls {@link #emit}, {@link
   * #emitIfWord} or {@code emitTerm} for each word.
   */
  protected abstract void cut(char[] line, int length);

  @Override
  public final void tokenize(byte[] line, int start, int end, WordSink sink) {
    char[] reused = chars;
    if (end - start > LONGEST_REUSED) {
      chars = new char[charCount(line, start, end)];
    } else if (chars.length < end - start) {
      chars = new char[Math.max(end - start, chars.length + chars.length / 2)];
      reused = chars;
    }
    int length = 0;
    for (int i = start; i < end; i += Utf8.width(line[i])) {
      length += Character.toChars(Utf8.codePointAt(line, i), chars, length);
    }
    this.line = line;
    this.sink = sink;
    ascii = length == end - start;
    charAt = 0;
    byteAt = start;
    cut(chars, length);
    chars = reused;
  }

  private static int charCount(byte[] line, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i += Utf8.width(line[i])) {
      count += Character.charCount(Utf8.codePointAt(line, i));
    }
    return count;
  }

  /** Passes on a span of the line. An edge inside a surrogate pair moves to the pair's end. */
  protected final void emit(int start, int end) {
    int from = byteIndex(start);
    int to = byteIndex(end);
    if (from < to) {
      sink.accept(line, from, to);
    }
  }

  /** Like {@link #emit}, but only if the span holds a letter or a number. */
  protected final void emitIfWord(int start, int end) {
    int from = byteIndex(start);
    int to = byteIndex(end);
    if (Utf8.hasLetterOrNumber(line, from, to)) {
      sink.accept(line, from, to);
    }
  }

  /** Passes on a term, such as a stem, that stands for a span of the line. */
  protected final void emitTerm(CharSequence term, int start, int end) {
    byte[] utf8 = term.toString().getBytes(UTF_8);
    emitTerm(utf8, 0, utf8.length, start, end);
  }

  /** The same for a term that is in UTF-8 already, from {@code from} to {@code to}. */
  protected final void emitTerm(byte[] utf8, int from, int to, int start, int end) {
    sink.term(utf8, from, to, byteIndex(start), byteIndex(end));
  }

  /** Passes on a term that stands for no span of the line. */
  protected final void emitTerm(CharSequence term) {
    byte[] utf8 = term.toString().getBytes(UTF_8);
    sink.term(utf8, 0, utf8.length, WordSink.NO_SPAN, WordSink.NO_SPAN);
  }

  private int byteIndex(int charIndex) {
    if (ascii) {
      return byteAt + charIndex;
    }
    while (charAt < charIndex) {
      byteAt += width(chars[charAt++]);
    }
    while (charAt > charIndex) {
      byteAt -= width(chars[--charAt]);
    }
    return byteAt;
  }

  private static int width(char c) {
    if (c < 0x800) {
      return c < 0x80 ? 1 : 2;
    }
    return !Character.isSurrogate(c) ? 3 : Character.isHighSurrogate(c) ? 4 : 0;
  }
}
