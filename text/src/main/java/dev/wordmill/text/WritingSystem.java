package dev.wordmill.text;

import java.util.Locale;

/** Classifies a line by how its words must be found. */
public enum WritingSystem {
  /** Latin, Cyrillic and every other script with spaces, but for Hangul. */
  SPACED,
  CHINESE,
  JAPANESE,
  KOREAN,
  /** Thai and its unspaced neighbours. */
  THAI;

  /** Chinese borrows a kana now and then; Japanese has far more. */
  private static final double LEAST_KANA_FOR_EACH_HAN = 0.05;

  /** The kind of a line with this mix of scripts. One with Han and no kana is taken for Chinese. */
  public static WritingSystem of(ScriptMix line) {
    double han = line.share(Script.HAN);
    double kana = line.share(Script.KANA);
    double hangul = line.share(Script.HANGUL);
    double thai = line.share(Script::isSouthEastAsian);
    if (thai > 0 && thai >= han + kana) {
      return THAI;
    } else if (hangul > han + kana) {
      return KOREAN;
    } else if (kana > LEAST_KANA_FOR_EACH_HAN * han) {
      return JAPANESE;
    }
    return han == 0 ? SPACED : CHINESE;
  }

  @Override
  public String toString() {
    return this == SPACED
        ? "spaced"
        : name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
