package dev.wordmill.tokenizers.internal.filter;

import com.ibm.icu.text.Normalizer;
import com.ibm.icu.text.Normalizer2;
import dev.wordmill.tokenizers.Normalization;
import java.util.regex.Pattern;

/**
 * The plain, slow definition of each {@link Normalization}, except for the {@link Punctuation}
 * rules of {@code clean}. {@link LineNormalizer} applies both to lines, fast.
 */
final class ReferenceNormalizer {
  /** Thai and Lao sara am in two parts, which may have a tone mark between them. */
  private static final Pattern PARTED_AM =
      Pattern.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32|\u0ecd([\u0ec8-\u0ecb]?)\u0eb2");

  private final Normalization form;
  private final Normalizer2 composer;

  ReferenceNormalizer(Normalization form) {
    this.form = form;
    composer =
        form == Normalization.NFKC ? Normalizer2.getNFKCInstance() : Normalizer2.getNFCInstance();
  }

  String of(String text) {
    if (form != Normalization.CLEAN) {
      return composed(text);
    }
    String current = composed(Joiners.remove(GlyphVariants.usual(text)));
    String next = ConfusableSequences.ALL.replace(current);
    while (!next.equals(current)) {
      current = composed(next);
      next = ConfusableSequences.ALL.replace(current);
    }
    return current;
  }

  private String composed(String text) {
    String composed = composer.normalize(text);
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
        c == '\u0e4d' || c == '\u0ecd' || (form == Normalization.CLEAN && Joiners.isRemoved(c));
    String alone = of(Character.toString(c));
    return (special && form != Normalization.NFC)
        || alone
            .codePoints()
            .anyMatch(part -> composer.quickCheck(Character.toString(part)) != Normalizer.YES);
  }

  /**
   * The character's combining class. {@code clean} also moves marks in front of sara am, so sara am
   * sorts last.
   */
  int sortClass(int c) {
    return form == Normalization.CLEAN && (c == 'ำ' || c == 'ຳ')
        ? 0xFF
        : composer.getCombiningClass(c);
  }

  /** Whether the character can be the second part of a sara am. */
  static boolean mayCompleteAm(int c) {
    return c == '\u0e32' || c == '\u0eb2';
  }
}
