package dev.wordmill.tokenizers.internal.filter;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.internal.icu.CjkRuns;
import java.util.regex.Pattern;

/**
 * The rules of {@code clean} for punctuation that can stand inside a word. Unicode's word breaks
 * would join the words around such a mark, so its neighbours decide how it is spelled. The rules
 * never look past white space, so a chunk can be cleaned alone.
 */
final class Punctuation {
  /** Wide, small and vertical forms. */
  private static final String COMMAS = "，﹐︐";

  private static final String SEMICOLONS = "；﹔︔";
  private static final String COLONS = "：﹕︓";
  private static final String FULL_STOPS = "．﹒";
  private static final String DOUBLE_QUOTES = "“”";
  private static final String SINGLE_QUOTES = "'‘’‛＇׳";

  /** These are typed for an apostrophe, and have another meaning at the edge of a word. */
  private static final String LOOK_ALIKES = "ʼʻ´′";

  private static final String ALL =
      COMMAS + SEMICOLONS + COLONS + FULL_STOPS + DOUBLE_QUOTES + SINGLE_QUOTES + LOOK_ALIKES;

  /**
   * Hebrew words that end in a geresh: numerals, foreign sounds, abbreviations that end in a
   * non-final letter form, and some common abbreviations.
   */
  private static final Pattern TAKES_GERESH = Pattern.compile(".|.*[גזצץכמנפ]|וכו|וגו|מס|רח|גב|טל");

  private static final String HEBREW_FINAL_FORMS = "ךםןף";

  private byte[] line = {};
  private int start;
  private int end;

  static boolean dependsOnNeighbours(int c) {
    return ALL.indexOf(c) >= 0;
  }

  /** The replacement for the mark at an index of a line. */
  String usual(byte[] line, int start, int at, int end) {
    this.line = line;
    this.start = start;
    this.end = end;
    int mark = charAt(at);
    int before = charAt(previous(at));
    if (mark == '\'' && !isHebrew(before)) {
      return "'";
    }
    int after = charAt(next(at));
    // A wide mark has its space built in, which must not be lost where it parts two words.
    if (COMMAS.indexOf(mark) >= 0) {
      return isDigit(before) && isDigit(after) && !groupsThousands(at) ? ", " : ",";
    } else if (SEMICOLONS.indexOf(mark) >= 0) {
      return isDigit(before) && isDigit(after) ? "; " : ";";
    } else if (COLONS.indexOf(mark) >= 0) {
      return isLetter(before) && isLetter(after) ? ": " : ":";
    } else if (FULL_STOPS.indexOf(mark) >= 0) {
      return isLetter(before) && isLetter(after) && endsSentence(at) ? ". " : ".";
    } else if (DOUBLE_QUOTES.indexOf(mark) >= 0) {
      // Gershayim stand before the last letter of an acronym. A quotation can follow a prefix.
      boolean gershayim = isHebrew(before) && isHebrew(after) && !isLetter(charAt(next(next(at))));
      return gershayim ? "\"" : mark == '“' ? "“" : "”";
    }
    return isLetter(before) && isLetter(after) ? "'" : apostropheAtEdge(at, before, after);
  }

  private String apostropheAtEdge(int at, int before, int after) {
    int mark = charAt(at);
    if (mark == 'ʼ' && !isHebrew(before)) {
      // It is a letter in Navajo, Hausa or Bodo, but PDFs also have it in English possessives.
      boolean letter = isLetter(after) || (isLetter(before) && before != 's' && !isQuoted(at));
      return letter ? "ʼ" : "'";
    } else if (mark != 'ʼ' && LOOK_ALIKES.indexOf(mark) >= 0) {
      return Character.toString(mark);
    }
    // A straight one stays with a Hebrew word as its geresh, and a curly one does not.
    return isHebrew(before) && !isGeresh(at, before) ? "’" : "'";
  }

  private boolean isGeresh(int at, int before) {
    if (isQuoted(at)) {
      return false;
    } else if (charAt(at) == '\'' || charAt(at) == '׳') {
      return HEBREW_FINAL_FORMS.indexOf(before) < 0;
    }
    StringBuilder word = new StringBuilder();
    for (int i = previous(at); isHebrew(charAt(i)); i = previous(i)) {
      word.appendCodePoint(charAt(i));
    }
    return TAKES_GERESH.matcher(word.reverse()).matches();
  }

  /** Whether a single quote opens the word that ends here. */
  private boolean isQuoted(int at) {
    int i = previous(at);
    while (isLetter(charAt(i)) || (isSingleQuote(charAt(i)) && isLetter(charAt(previous(i))))) {
      i = previous(i);
    }
    return isSingleQuote(charAt(i));
  }

  /**
   * Whether a wide full stop ends a sentence. It does not in text that is all wide, as ａ．ｊｐ is, or
   * between initials.
   */
  private boolean endsSentence(int at) {
    int last = previous(at);
    int first = next(at);
    return !(isWide(charAt(last)) && isWide(charAt(first)))
        && (isLetter(charAt(previous(last))) || isLetter(charAt(next(first))));
  }

  /** Whether a comma has up to three digits of a whole number before it, and three after it. */
  private boolean groupsThousands(int at) {
    int digitsBefore = 0;
    int i = previous(at);
    for (; isDigit(charAt(i)); i = previous(i)) {
      digitsBefore++;
    }
    int digitsAfter = 0;
    for (int j = next(at); isDigit(charAt(j)); j = next(j)) {
      digitsAfter++;
    }
    boolean fraction =
        (charAt(i) == '.' || FULL_STOPS.indexOf(charAt(i)) >= 0) && isDigit(charAt(previous(i)));
    return digitsBefore <= 3 && digitsAfter == 3 && !fraction;
  }

  /** The code point at an index, or a space outside the line. */
  private int charAt(int at) {
    return at < start || at >= end ? ' ' : Utf8.codePointAt(line, at);
  }

  private int previous(int at) {
    int i = at - 1;
    while (i >= start && (Utf8.isTrail(line[i]) || isTransparent(charAt(i)))) {
      i--;
    }
    return i;
  }

  private int next(int at) {
    int i = at + 1;
    while (i < end && (Utf8.isTrail(line[i]) || isTransparent(charAt(i)))) {
      i++;
    }
    return i;
  }

  /** The search for a neighbour skips combining marks and whatever {@code clean} removes. */
  private static boolean isTransparent(int c) {
    return c >= 0x80
        && !CjkRuns.isPlain(c)
        && (Joiners.isRemoved(c) || wordBreak(c) == UCharacter.WordBreak.EXTEND);
  }

  /** A letter of a spaced script. */
  private static boolean isLetter(int c) {
    return !CjkRuns.isPlain(c)
        && (isHebrew(c) || (wordBreak(c) == UCharacter.WordBreak.ALETTER && c != '׳'));
  }

  private static int wordBreak(int c) {
    return UCharacter.getIntPropertyValue(c, UProperty.WORD_BREAK);
  }

  private static boolean isDigit(int c) {
    return !CjkRuns.isPlain(c) && UCharacter.isDigit(c);
  }

  private static boolean isHebrew(int c) {
    return (c >= 0x5D0 && c <= 0x5F2) || (c >= 0xFB1D && c <= 0xFB4F);
  }

  private static boolean isWide(int c) {
    return c >= '！' && c <= '～';
  }

  private static boolean isSingleQuote(int c) {
    return SINGLE_QUOTES.indexOf(c) >= 0;
  }
}
