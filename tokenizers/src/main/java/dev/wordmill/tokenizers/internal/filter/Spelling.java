package dev.wordmill.tokenizers.internal.filter;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.internal.text.Script;
import java.util.regex.Pattern;

/**
 * What each {@link Normalization} does to a string. {@link LineNormalizer} applies it to lines,
 * fast.
 */
final class Spelling {
  private static final int ZWSP = 0x200B;
  private static final int ZWNJ = 0x200C;
  private static final int ZWJ = 0x200D;
  private static final int VIRAMA_CLASS = 9;

  /** Thai and Lao sara am in two parts, which may have a tone mark between them. */
  private static final Pattern PARTED_AM =
      Pattern.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32|\u0ecd([\u0ec8-\u0ecb]?)\u0eb2");

  private final Normalization form;
  final Normalizer2 composer;

  Spelling(Normalization form) {
    this.form = form;
    composer =
        form == Normalization.NFKC ? Normalizer2.getNFKCInstance() : Normalizer2.getNFCInstance();
  }

  String of(String text) {
    String composed = composer.normalize(form == Normalization.CLEAN ? clean(text) : text);
    // NFKC parts sara am, and the Thai dictionaries have it whole.
    return form == Normalization.NFC
            || (composed.indexOf('\u0e4d') < 0 && composed.indexOf('\u0ecd') < 0)
        ? composed
        : PARTED_AM
            .matcher(composed)
            .replaceAll(am -> am.group(1) != null ? "$1\u0e33" : "$2\u0eb3");
  }

  /** Whether what becomes of the character depends on its neighbours, beyond the order of marks. */
  boolean dependsOnContext(int c) {
    boolean special =
        c == '\u0e4d' || c == '\u0ecd' || (form == Normalization.CLEAN && isInvisible(c));
    String alone = of(Character.toString(c));
    return (special && form != Normalization.NFC)
        || alone
            .codePoints()
            .anyMatch(part -> composer.quickCheck(Character.toString(part)) != Normalizer.YES);
  }

  /** Whether the character may be needed to spell those before it. */
  static boolean mayCompleteOthers(int c) {
    return c == '\u0e32' || c == '\u0eb2';
  }

  private static boolean isInvisible(int c) {
    return c >= 0xAD && UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
  }

  private static String clean(String text) {
    StringBuilder out = new StringBuilder();
    int joiner = 0;
    for (int c : text.codePoints().toArray()) {
      if (c == ZWSP && !out.isEmpty() && marksWordEnds(out.charAt(out.length() - 1))) {
        out.append(' ');
      } else if (isInvisible(c)) {
        joiner = joiner == 0 && (c == ZWJ || c == ZWNJ) ? c : joiner;
      } else {
        addJoiner(joiner, c, out);
        joiner = 0;
        out.append(usual(c));
      }
    }
    addJoiner(joiner, ' ', out);
    return out.toString();
  }

  /**
   * Writers of Khmer, Lao and Burmese part their words with it, and no model of ours does as well.
   */
  private static boolean marksWordEnds(char before) {
    Script script = Script.of(before);
    return script != null && script.isSouthEastAsian() && script != Script.THAI;
  }

  /**
   * A joiner changes a word's spelling between letters of some scripts, and as a ZWJ after a
   * virama.
   */
  private static void addJoiner(int joiner, int next, StringBuilder out) {
    int before = joiner == 0 || out.isEmpty() ? ' ' : out.codePointBefore(out.length());
    if (usesJoiners(before)
        && (usesJoiners(next)
            || (joiner == ZWJ && UCharacter.getCombiningClass(before) == VIRAMA_CLASS))) {
      out.appendCodePoint(joiner);
    }
  }

  /** The letters and marks from Arabic to Sinhala. */
  private static boolean usesJoiners(int c) {
    return c >= 0x600
        && c < 0xE00
        && (UCharacter.isUAlphabetic(c) || UCharacter.getCombiningClass(c) > 0);
  }

  private static String usual(int c) {
    if (UCharacter.isUWhiteSpace(c)) {
      return c == '\t' || c == '\f' ? Character.toString(c) : " ";
    } else if (c == '’' || c == '‘' || c == 'ʼ') {
      return "'";
    }
    int type = c < 0x2E80 ? 0 : UCharacter.getIntPropertyValue(c, UProperty.DECOMPOSITION_TYPE);
    boolean radical = c >= 0x2E80 && c < 0x2FE0;
    boolean ligature = c >= 'ﬀ' && c <= 'ﬆ';
    if (type == UCharacter.DecompositionType.WIDE || type == UCharacter.DecompositionType.NARROW) {
      return Normalizer2.getNFKCInstance().getRawDecomposition(c);
    } else if (type != 0 && (radical || ligature)) {
      return Normalizer2.getNFKCInstance().normalize(Character.toString(c));
    } else if (radical) {
      // These have no decomposition, and only the list of look-alikes knows their ideographs.
      String alike = new SpoofChecker.Builder().build().getSkeleton(Character.toString(c));
      return alike.length() == 1 && Script.of(alike.charAt(0)) == Script.HAN
          ? alike
          : Character.toString(c);
    }
    return Character.toString(c);
  }
}
