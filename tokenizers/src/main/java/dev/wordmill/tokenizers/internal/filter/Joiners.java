package dev.wordmill.tokenizers.internal.filter;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.JoiningType;
import com.ibm.icu.lang.UProperty;
import dev.wordmill.text.Script;

/**
 * Removes invisible and decorative characters, such as soft hyphens and tatweel. A zero-width
 * joiner or non-joiner (ZWJ, ZWNJ) stays where it changes the word. A character that separates two
 * words becomes a space.
 */
final class Joiners {
  static final int VIRAMA_CLASS = 9;

  private static final int ZWSP = 0x200B;
  private static final int ZWNJ = 0x200C;
  private static final int ZWJ = 0x200D;
  private static final int TATWEEL = 0x640;

  /**
   * Armenian writes these over a word's stressed vowel, where others end the sentence with them.
   */
  private static final String ARMENIAN_TONES = "\u055b\u055c\u055e";

  private Joiners() {}

  static boolean isRemoved(int c) {
    return c >= 0xAD
        && (c == TATWEEL
            || ARMENIAN_TONES.indexOf(c) >= 0
            || (!isHangulFiller(c)
                && UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT)));
  }

  /** Unicode calls these ignorable, but they are shown as a blank, and typed for one. */
  static boolean isHangulFiller(int c) {
    return c == 0x3164 || c == 0xFFA0;
  }

  static String remove(String text) {
    StringBuilder out = new StringBuilder();
    int joiner = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      if (c == ZWSP && !out.isEmpty() && marksWordEnds(out.charAt(out.length() - 1))) {
        out.append(' ');
      } else if (isRemoved(c)) {
        joiner = joiner == 0 && (c == ZWJ || c == ZWNJ || c == TATWEEL) ? c : joiner;
      } else {
        addJoiner(joiner, c, out);
        joiner = 0;
        out.appendCodePoint(c);
      }
    }
    addJoiner(joiner, ' ', out);
    return out.toString();
  }

  /**
   * Khmer, Lao and Burmese writers separate words with a zero-width space, which is more reliable
   * than any tokenizer here.
   */
  private static boolean marksWordEnds(char before) {
    Script script = Script.of(before);
    return script != null && script.isSouthEastAsian() && script != Script.THAI;
  }

  private static void addJoiner(int joiner, int next, StringBuilder out) {
    if (joiner == 0 || out.isEmpty()) {
      return;
    }
    int before = out.codePointBefore(out.length());
    if (joiner == TATWEEL) {
      // It is also typed for a dash, and between an Arabic prefix and a number or a foreign word.
      int letter = lastLetter(out);
      boolean parts = isInWord(letter) && isInWord(next) && !(isCursive(letter) && isCursive(next));
      out.append(parts ? " " : "");
    } else if (isIndic(before)
        ? (isVirama(before) && (joiner == ZWJ || isIndic(next))) || isVirama(next)
        : joiner == ZWNJ && wouldConnect(lastLetter(out), next)) {
      out.appendCodePoint(joiner);
    }
  }

  /** The last character, skipping any vowel signs after it. */
  private static int lastLetter(StringBuilder text) {
    int end = text.length();
    while (end > 1 && joiningType(text.charAt(end - 1)) == JoiningType.TRANSPARENT) {
      end--;
    }
    return text.codePointBefore(end);
  }

  /** Whether two letters would join cursively. Only then is a ZWNJ visible, as in Persian. */
  private static boolean wouldConnect(int before, int next) {
    return joiningType(before) == JoiningType.DUAL_JOINING
        && (joiningType(next) == JoiningType.DUAL_JOINING
            || joiningType(next) == JoiningType.RIGHT_JOINING);
  }

  private static int joiningType(int c) {
    return UCharacter.getIntPropertyValue(c, UProperty.JOINING_TYPE);
  }

  private static boolean isInWord(int c) {
    return UCharacter.isLetterOrDigit(c) && !Punctuation.dependsOnNeighbours(c);
  }

  /** A letter of Arabic, Syriac or one of their neighbours in Unicode. */
  private static boolean isCursive(int c) {
    return c >= 0x600 && c < 0x900 && UCharacter.isLetter(c);
  }

  /** A letter or a mark of the scripts from Devanagari to Sinhala. */
  private static boolean isIndic(int c) {
    return c >= 0x900
        && c < 0xE00
        && (UCharacter.isUAlphabetic(c) || UCharacter.getCombiningClass(c) > 0);
  }

  private static boolean isVirama(int c) {
    return isIndic(c) && UCharacter.getCombiningClass(c) == VIRAMA_CLASS;
  }
}
