package dev.wordmill.tokenizers.internal.filter;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import dev.wordmill.text.Script;

/**
 * Replaces characters that are only another shape of others, such as full-width forms, ligatures
 * and CJK radicals.
 */
final class GlyphVariants {
  private GlyphVariants() {}

  static String usual(String text) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      // PDFs often have an alef before the ligature of Allah, which includes it.
      if (!((c == 0x627 || c == 0xFE8D) && text.startsWith("\ufdf2", at + 1))) {
        out.append(usual(c));
      }
    }
    return out.toString();
  }

  private static String usual(int c) {
    String written = Character.toString(c);
    if (UCharacter.isUWhiteSpace(c) || Joiners.isHangulFiller(c)) {
      return c == '\t' || c == '\f' ? written : " ";
    } else if (c < 0x80 || Punctuation.dependsOnNeighbours(c)) {
      return written;
    } else if (isCompatible(c)) {
      // A lone vowel sign comes with a space to sit on. A phrase in one sign is set apart.
      String letters = Normalizer2.getNFKCInstance().normalize(written).stripLeading();
      return letters.contains(" ") ? " " + letters + " " : letters;
    } else if (c >= 0x2E80 && c < 0x2FE0) {
      return ideograph(written);
    }
    int type = c < 0x2E80 ? 0 : UCharacter.getIntPropertyValue(c, UProperty.DECOMPOSITION_TYPE);
    return type == UCharacter.DecompositionType.WIDE || type == UCharacter.DecompositionType.NARROW
        ? Normalizer2.getNFKCInstance().getRawDecomposition(c)
        : beyondNfkc(c);
  }

  private static String beyondNfkc(int c) {
    return switch (c) {
      case 0x2010, 0x2011 -> "-";
      case 0x5F4 -> "\""; // Gershayim
      case 0x5F0 -> "\u05d5\u05d5"; // Yiddish ligatures
      case 0x5F1 -> "\u05d5\u05d9";
      case 0x5F2 -> "\u05d9\u05d9";
      case 0xFB1F -> "\u05d9\u05d9\u05b7";
      case 0x17A3 -> "អ"; // Deprecated Khmer vowels
      case 0x17A4 -> "អា";
      default -> Character.toString(c);
    };
  }

  /**
   * Micro, long s and Latin digraphs; then the presentation forms of Latin, Armenian, Hebrew and
   * Arabic, without the sign of the rial. The rest of NFKC changes meanings, as of ² and ™.
   */
  private static boolean isCompatible(int c) {
    return "µſĲĳĿŀŉǄǅǆǇǈǉǊǋǌǱǲǳ".indexOf(c) >= 0
        || (c >= 0xFB00 && c <= 0xFDFB && c != 0xFB1F)
        || (c >= 0xFE70 && c <= 0xFEFC);
  }

  private static String ideograph(String radical) {
    String decomposed = Normalizer2.getNFKCInstance().normalize(radical);
    if (!decomposed.equals(radical)) {
      return decomposed;
    }
    // Only the list of look-alikes knows the ideographs of the others.
    String alike = new SpoofChecker.Builder().build().getSkeleton(radical);
    return alike.length() == 1 && Script.of(alike.charAt(0)) == Script.HAN ? alike : radical;
  }
}
