package dev.wordmill.tokenizers.internal.pointwise;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import java.util.List;

/**
 * Maps each character to the two things that a model sees: a folded character, which ignores width,
 * case and the value of a digit, and a type. Types are numbers below the space, so they never
 * collide with folded characters.
 */
public final class Alphabet {
  static final int TYPE_BITS = 4;
  static final char PADDING = ' ';

  /** A flag in {@link #types}: a letter of one of the model's scripts. */
  static final int OWN = 0x10;

  /** A flag in {@link #types}: a character that belongs to the one before it, such as a mark. */
  static final int ATTACHED = 0x20;

  // What stands for the characters beyond the BMP.
  private static final char RARE_IDEOGRAPH = '\u3400';
  private static final char RARE_SELECTOR = '\ufe00';
  private static final char RARE_OTHER = '\ufffd';

  /** Models hold these by number, so the order is fixed. */
  private enum Type {
    OTHER,
    SPACE,
    DIGIT,
    LETTER,
    HAN,
    HAN_NUMERAL,
    HIRAGANA,
    KATAKANA,
    CONSONANT,
    MARK,
    LEADING_VOWEL,
    VOWEL
  }

  final char[] folded;
  final byte[] types;

  Alphabet(char[] folded, byte[] types) {
    this.folded = folded;
    this.types = types;
  }

  /**
   * Makes one from Unicode's properties.
   *
   * @param scripts the short names of the scripts that the model cuts
   * @param variants pairs of a character and the one that it is folded to
   */
  @SuppressWarnings("EnumOrdinal")
  public static Alphabet of(List<String> scripts, String variants) {
    char[] folded = new char[1 << Character.SIZE];
    byte[] types = new byte[folded.length];
    for (int c = 0; c < folded.length; c++) {
      folded[c] = fold((char) c);
      // Thai has no full stop, and its abbreviations have dots.
      boolean own = scripts.contains(c == '.' ? "Thai" : unspacedScript(c));
      types[c] =
          (byte) (type(folded[c]).ordinal() | (own ? OWN : 0) | (isAttached(c) ? ATTACHED : 0));
    }
    for (int i = 0; i < variants.length(); i += 2) {
      folded[variants.charAt(i)] = variants.charAt(i + 1);
    }
    return new Alphabet(folded, types);
  }

  /**
   * The short name of a letter's script, if that is written with no spaces; else the empty text.
   */
  public static String unspacedScript(int c) {
    if (c < 0xE00
        || !(UCharacter.isLetter(c) || UCharacter.hasBinaryProperty(c, UProperty.IDEOGRAPHIC))) {
      return "";
    }
    int script =
        c == 'ー' || c == 'ｰ' ? UScript.KATAKANA : c == '〆' ? UScript.HAN : UScript.getScript(c);
    return UScript.breaksBetweenLetters(script) ? UScript.getShortName(script) : "";
  }

  /** Whether no word starts with the character: a mark, a joiner or a variation selector. */
  static boolean isAttached(int c) {
    int kind = c < 0x300 ? 0 : UCharacter.getIntPropertyValue(c, UProperty.GRAPHEME_CLUSTER_BREAK);
    return kind == UCharacter.GraphemeClusterBreak.EXTEND
        || kind == UCharacter.GraphemeClusterBreak.SPACING_MARK
        || kind == UCharacter.GraphemeClusterBreak.ZWJ;
  }

  private static char fold(char c) {
    String plain = Normalizer2.getNFKCInstance().normalize(String.valueOf(c));
    int one = UCharacter.toLowerCase(plain.length() == 1 ? plain.charAt(0) : c);
    return one < ' '
        ? PADDING
        : UCharacter.isDigit(one) ? '0' : one == '’' || one == '‘' ? '\'' : (char) one;
  }

  private static Type type(char c) {
    String script = unspacedScript(c);
    if (script.isEmpty()) {
      return isAttached(c)
          ? Type.MARK
          : c == PADDING
              ? Type.SPACE
              : c == '0' ? Type.DIGIT : UCharacter.isLetter(c) ? Type.LETTER : Type.OTHER;
    }
    return switch (script) {
      case "Hani" -> "〇零一二两兩三四五六七八九十百千万萬亿億".indexOf(c) >= 0 ? Type.HAN_NUMERAL : Type.HAN;
      case "Hira" -> Type.HIRAGANA;
      case "Kana" -> Type.KATAKANA;
      default ->
          UCharacter.hasBinaryProperty(c, UProperty.LOGICAL_ORDER_EXCEPTION)
              ? Type.LEADING_VOWEL
              : UCharacter.getIntPropertyValue(c, UProperty.INDIC_SYLLABIC_CATEGORY)
                      == UCharacter.IndicSyllabicCategory.VOWEL_DEPENDENT
                  ? Type.VOWEL
                  : Type.CONSONANT;
    };
  }

  /** The character that stands for a code point in the tables. */
  static char unit(int c) {
    if (c <= Character.MAX_VALUE) {
      return (char) c;
    }
    return c >= 0x20000 && c < 0x40000
        ? RARE_IDEOGRAPH
        : isAttached(c) ? RARE_SELECTOR : RARE_OTHER;
  }

  /** The text folded, with one character for each code point. */
  public String fold(String text) {
    StringBuilder result = new StringBuilder(text.length());
    text.codePoints().forEach(c -> result.append(folded[unit(c)]));
    return result.toString();
  }

  /** The type of each code point, as a character. */
  String types(String text) {
    StringBuilder result = new StringBuilder(text.length());
    text.codePoints().forEach(c -> result.append((char) (types[unit(c)] & (OWN - 1))));
    return result.toString();
  }

  /** Whether the model may cut before this character inside a run. */
  public boolean mayStartWord(int c) {
    return (types[unit(c)] & (OWN | ATTACHED)) == OWN;
  }

  /** Whether the character can be inside a run of the model's scripts. */
  public boolean isInRun(int c) {
    return (types[unit(c)] & (OWN | ATTACHED)) != 0;
  }
}
