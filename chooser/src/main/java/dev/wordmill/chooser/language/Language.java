package dev.wordmill.chooser.language;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.util.List;

/**
 * A language, or all the text of a script whose language is not known.
 *
 * @param code its ISO 639 code, or {@code und}
 * @param script its {@link UScript} code
 */
public record Language(String code, int script) {
  /** The language of text with no letters. */
  public static final Language NONE = unknown(UScript.COMMON);

  static final Language CHINESE = new Language("zh", UScript.HAN);
  static final Language JAPANESE = new Language("ja", UScript.HAN);
  static final Language KOREAN = new Language("ko", UScript.HANGUL);
  static final Language SHAN = new Language("shn", UScript.MYANMAR);

  private static final String UNKNOWN = "und";

  static Language unknown(int script) {
    return new Language(UNKNOWN, script);
  }

  /** The language of a code of two or three letters, in its usual script. */
  static Language of(String code) {
    return of(ULocale.createCanonical(code));
  }

  /** The language that a script is most often used for. */
  static Language usualIn(int script) {
    Language likely = of(new ULocale(UNKNOWN + "_" + UScript.getShortName(script)));
    return likely.script == script ? likely : unknown(script);
  }

  private static Language of(ULocale locale) {
    ULocale full = ULocale.addLikelySubtags(locale);
    // Lucene has one analyzer for both written forms of Norwegian.
    String code = full.getLanguage().replaceFirst("^n[bn]$", "no");
    return new Language(code.isEmpty() ? UNKNOWN : code, UScript.getCodeFromName(full.getScript()));
  }

  /** Its name in English. */
  public String name() {
    return code.equals(UNKNOWN)
        ? UScript.getName(script).replace('_', ' ') + " script"
        : new ULocale(code).getDisplayLanguage(ULocale.ENGLISH);
  }

  /**
   * Of the text's letters in this script, the share that is outside this language's alphabet; 0 if
   * ICU does not know the alphabet.
   */
  double foreignLetters(String text) {
    LocaleData data = LocaleData.getInstance(new ULocale(code));
    data.setNoSubstitute(true);
    UnicodeSet usual = data.getExemplarSet(UnicodeSet.ADD_CASE_MAPPINGS, LocaleData.ES_STANDARD);
    UnicodeSet rare = data.getExemplarSet(UnicodeSet.ADD_CASE_MAPPINGS, LocaleData.ES_AUXILIARY);
    if (usual == null
        || usual.isEmpty()
        || !List.of(ULocale.getAvailableLocales()).contains(new ULocale(code))) {
      return 0;
    }
    return text.codePoints()
        .filter(c -> Character.isLetter(c) && UScript.getScript(c) == script)
        .map(c -> usual.contains(c) || (rare != null && rare.contains(c)) ? 0 : 1)
        .average()
        .orElse(0);
  }

  /** Whether it is written with no spaces between words. */
  public boolean isUnspaced() {
    return script == UScript.TIBETAN || UScript.breaksBetweenLetters(script);
  }

  /** Whether a character stands for a syllable or more, so that few make a sentence. */
  public boolean isDense() {
    return script == UScript.HAN || script == UScript.HANGUL;
  }
}
