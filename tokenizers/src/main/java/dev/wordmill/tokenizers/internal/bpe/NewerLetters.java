package dev.wordmill.tokenizers.internal.bpe;

import com.ibm.icu.text.UnicodeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The letters, marks and numbers that tiktoken knows and this JDK does not. jtokkit goes by the
 * JDK, and so would split a word at one of them.
 */
final class NewerLetters {
  /** Those of the version of Unicode that tiktoken 0.14 has. */
  private static final String KNOWN = "[:Age=16.0:]";

  private static final Pattern CATEGORY = Pattern.compile("\\\\p\\{(\\w+)}");

  private NewerLetters() {}

  static boolean areIn(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x370) {
        int c = text.codePointAt(i);
        if (!Character.isDefined(c) && Lazy.ALL.contains(c)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Compiles a pattern with the newer letters added to each Unicode category that it names. */
  static Pattern addTo(String pattern) {
    String wider =
        CATEGORY
            .matcher(pattern)
            .replaceAll(category -> Matcher.quoteReplacement(widened(category.group())));
    return Pattern.compile(wider, Pattern.UNICODE_CHARACTER_CLASS);
  }

  private static String widened(String category) {
    StringBuilder ranges = new StringBuilder();
    for (UnicodeSet.EntryRange range : new UnicodeSet(category).retainAll(Lazy.ALL).ranges()) {
      ranges.append("\\x{%x}-\\x{%x}".formatted(range.codepoint, range.codepointEnd));
    }
    // The test for unassigned comes first, which spares all other characters the ranges.
    return ranges.isEmpty() ? category : "[" + category + "[\\p{Cn}&&[" + ranges + "]]]";
  }

  /** A lazy holder, since most text never needs ICU's tables. */
  private static final class Lazy {
    static final UnicodeSet ALL = find();

    private static UnicodeSet find() {
      UnicodeSet newer = new UnicodeSet();
      new UnicodeSet("[[[:L:][:M:][:N:]]&" + KNOWN + "]")
          .codePointStream()
          .filter(c -> !Character.isDefined(c))
          .forEach(newer::add);
      return newer.freeze();
    }
  }
}
