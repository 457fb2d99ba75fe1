package dev.wordmill.baselines;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** The textbook program around ICU's word breaks, with NFC and a combiner. */
public final class TextbookIcu extends TextbookJob.WordMapper {
  private final BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
  private final Normalizer2 nfc = Normalizer2.getNFCInstance();

  public static void main(String[] args) throws Exception {
    TextbookJob.run(TextbookIcu.class, true, args);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    String text = nfc.normalize(line.toString());
    breaks.setText(text);
    int start = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
      if (isWord(text, start, end)) {
        emit(text.substring(start, end), context);
      }
    }
  }

  private static boolean isWord(String text, int start, int end) {
    for (int i = start; i < end; i++) {
      int c = text.codePointAt(i);
      int type = UCharacter.getType(c);
      if (UCharacter.isLetterOrDigit(c)
          || type == UCharacter.LETTER_NUMBER
          || type == UCharacter.OTHER_NUMBER) {
        return true;
      }
    }
    return false;
  }
}
