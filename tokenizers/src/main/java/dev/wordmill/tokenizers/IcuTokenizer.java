package dev.wordmill.tokenizers;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.List;

/** ICU's root-locale word segments that hold a letter or a number, within each chunk. */
final class IcuTokenizer implements Tokenizer {
  private final Tokenizer chunks = new WhitespaceTokenizer();
  private final Tokenizer segments = new Segments();

  @Override
  public void tokenize(byte[] line, int start, int end, WordSink sink) {
    chunks.tokenize(line, start, end, (utf8, from, to) -> segments.tokenize(utf8, from, to, sink));
  }

  private static final class Segments extends CharTokenizer {
    static {
      BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
      String others = "〱〱 ᥐᥐ ᦀᦀ ᨠᨠ ꪀꪀ " + Character.toString(0x11700).repeat(2);
      for (String text : List.of("山川", others)) {
        breaks.setText(text);
        while (breaks.next() != BreakIterator.DONE) {}
      }
    }

    private final BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);

    @Override
    protected void cut(char[] line, int length) {
      breaks.setText(new String(line, 0, length));
      int start = 0;
      for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
        emitIfWord(start, end);
        start = end;
      }
    }
  }
}
