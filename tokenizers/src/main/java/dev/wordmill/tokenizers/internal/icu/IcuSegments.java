package dev.wordmill.tokenizers.internal.icu;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.wordmill.tokenizers.CharTokenizer;
import java.util.List;

/** Cuts a text with ICU itself, and keeps the segments that hold a letter or a number. */
final class IcuSegments extends CharTokenizer {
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

  /**
   * ICU loads dictionary engines lazily into a JVM-wide list, so which one gets a character such as
   * ー depends on the text seen so far. This loads them in a fixed order, to make the words
   * deterministic.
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
