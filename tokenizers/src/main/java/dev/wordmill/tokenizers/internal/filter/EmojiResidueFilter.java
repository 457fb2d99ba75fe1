package dev.wordmill.tokenizers.internal.filter;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.WordSink;

/** Strips what is left of an emoji, such as its variation selector, from the start of each word. */
public final class EmojiResidueFilter implements WordSink {
  private final WordSink sink;

  public EmojiResidueFilter(WordSink sink) {
    this.sink = sink;
  }

  @Override
  public void accept(byte[] utf8, int start, int end) {
    int at = start;
    while (at < end && isEmojiResidue(utf8, at)) {
      at += Utf8.width(utf8[at]);
    }
    if (at < end) {
      sink.accept(utf8, at, end);
    }
  }

  @Override
  public void term(byte[] utf8, int start, int end, int from, int to) {
    sink.term(utf8, start, end, from, to);
  }

  /** A variation selector, a joiner, a keycap, a skin tone or a tag. */
  private static boolean isEmojiResidue(byte[] utf8, int at) {
    int lead = utf8[at] & 0xFF;
    int c = lead == 0xE2 || lead >= 0xEF ? Utf8.codePointAt(utf8, at) : 0;
    return c != 0
        && (c == 0xFE0E
            || c == 0xFE0F
            || c == 0x200D
            || c == 0x20E3
            || (c >= 0x1F3FB && c <= 0x1F3FF)
            || (c >= 0xE0020 && c <= 0xE007F));
  }
}
