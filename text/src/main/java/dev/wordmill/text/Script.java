package dev.wordmill.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The writing systems that decide which tokenizer suits a text. */
public enum Script {
  LATIN(false),
  CYRILLIC(false),
  HAN(true),
  KANA(true),
  HANGUL(false),
  THAI(true),
  LAO(true),
  KHMER(true),
  MYANMAR(true),
  /** Tai Le, New Tai Lue and Tai Tham. */
  TAI(true),
  OTHER(false);

  private final boolean unspaced;

  Script(boolean unspaced) {
    this.unspaced = unspaced;
  }

  /** Whether it is written with no spaces between words. */
  public boolean isUnspaced() {
    return unspaced;
  }

  /** Whether it is Thai, or one of its unspaced neighbours. */
  public boolean isSouthEastAsian() {
    return unspaced && this != HAN && this != KANA;
  }

  /**
   * The script of a letter, or null for digits, punctuation and symbols. It goes by Unicode block,
   * which needs no tables and is the same on every JDK.
   */
  public static @Nullable Script of(int c) {
    if (c < 0x300) {
      return in(c | 0x20, 'a', 'z') || (c >= 0xC0 && c != 0xD7 && c != 0xF7) ? LATIN : null;
    } else if (in(c, 0x3400, 0x9FFF) || in(c, 0xF900, 0xFAFF) || in(c, 0x20000, 0x3FFFF)) {
      return HAN;
    } else if ((in(c, 0x3041, 0x30FF) && c != '・') || in(c, 0xFF66, 0xFF9F)) {
      return KANA;
    } else if (in(c, 0xAC00, 0xD7FF) || in(c, 0x1100, 0x11FF) || in(c, 0x3130, 0x318F)) {
      return HANGUL;
    } else if (in(c, 0x400, 0x52F)) {
      return CYRILLIC;
    } else if (in(c, 0xE00, 0xEFF)) {
      return c < 0xE80 ? THAI : LAO;
    } else if (in(c, 0x1000, 0x109F)) {
      return MYANMAR;
    } else if (in(c, 0x1780, 0x17FF)) {
      return KHMER;
    } else if (in(c, 0x1950, 0x1AAF)) {
      return TAI;
    } else if (in(c, 0x1E00, 0x1EFF)) {
      return LATIN;
    }
    return c < 0x370
            || in(c, 0x2000, 0x2BFF)
            || in(c, 0x2E00, 0x33FF)
            || in(c, 0xFE00, 0xFFFF)
            || c >= 0x1F000
        ? null
        : OTHER;
  }

  private static boolean in(int c, int first, int last) {
    return c >= first && c <= last;
  }

  @Override
  public String toString() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
