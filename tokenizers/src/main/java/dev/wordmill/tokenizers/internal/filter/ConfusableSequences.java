package dev.wordmill.tokenizers.internal.filter;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces character sequences that look just like a letter, or are an older encoding of it, but
 * that Unicode's normal forms do not unify with it. Many are in the "do not use" tables of the
 * Unicode Standard.
 */
final class ConfusableSequences {
  private static final int LONGEST = 4;
  private static final String CHILLU_CONSONANTS = "ണനരലളകമയഴ";
  private static final String CHILLUS = "ൺൻർൽൾൿൔൕൖ";

  static final ConfusableSequences ALL = new ConfusableSequences();

  private final Map<String, String> usual = new HashMap<>();
  private final BitSet followers = new BitSet();

  /** The pairs of adjacent characters in sequences, indexed by {@link #pair}. */
  private final BitSet pairs = new BitSet();

  private ConfusableSequences() {
    addVowelsTypedInParts();
    addOlderEncodings();
    addSpacingVoiceMarks();
    addMarksOutOfOrder("\u0e48\u0e49\u0e4a\u0e4b", "\u0e31\u0e34\u0e35\u0e36\u0e37", 'ำ');
    addMarksOutOfOrder("\u0ec8\u0ec9\u0eca\u0ecb", "\u0eb1\u0eb4\u0eb5\u0eb6\u0eb7\u0ebb", 'ຳ');
  }

  private void addVowelsTypedInParts() {
    // Devanagari
    add(
        "अ\u093e>आ",
        "अ\u0945>ॲ",
        "अ\u0946>ऄ",
        "अ\u0949>ऑ",
        "अ\u094a>ऒ",
        "अ\u094b>ओ",
        "अ\u094c>औ",
        "आ\u0945>ऑ",
        "आ\u0946>ऒ",
        "आ\u0947>ओ",
        "आ\u0948>औ",
        "उ\u0941>ऊ",
        "ए\u0945>ऍ",
        "ए\u0946>ऎ",
        "ए\u0947>ऐ",
        "\u093e\u0945>\u0949",
        "\u093e\u0947>\u094b",
        "\u093e\u0948>\u094c");
    // Bengali
    add("অ\u09be>আ", "ঋ\u09c3>ৠ", "ঌ\u09e2>ৡ");
    // Gurmukhi
    add(
        "ਅ\u0a3e>ਆ",
        "ਅ\u0a48>ਐ",
        "ਅ\u0a4c>ਔ",
        "ੲ\u0a3f>ਇ",
        "ੲ\u0a40>ਈ",
        "ੲ\u0a47>ਏ",
        "ੳ\u0a41>ਉ",
        "ੳ\u0a42>ਊ",
        "ੳ\u0a4b>ਓ");
    // Gujarati
    add(
        "અ\u0abe>આ",
        "અ\u0ac5>ઍ",
        "અ\u0ac7>એ",
        "અ\u0ac8>ઐ",
        "અ\u0ac9>ઑ",
        "અ\u0acb>ઓ",
        "અ\u0acc>ઔ",
        "આ\u0ac5>ઑ",
        "આ\u0ac7>ઓ",
        "આ\u0ac8>ઔ",
        "\u0abe\u0ac5>\u0ac9",
        "\u0ac5\u0abe>\u0ac9",
        "\u0abe\u0ac7>\u0acb",
        "\u0abe\u0ac8>\u0acc");
    // Odia and Tamil
    add("ଅ\u0b3e>ଆ", "ଏ\u0b57>ଐ", "ଓ\u0b57>ଔ", "அ\u0bc2>ஆ");
    // Telugu and Kannada
    add(
        "ఒ\u0c55>ఓ",
        "ఒ\u0c4c>ఔ",
        "\u0c3f\u0c55>\u0c40",
        "\u0c46\u0c55>\u0c47",
        "\u0c4a\u0c55>\u0c4b",
        "ಉ\u0cbe>ಊ",
        "ಒ\u0ccc>ಔ",
        "ಋ\u0cbe>ೠ");
    // Malayalam
    add("ഇ\u0d57>ഈ", "ഉ\u0d57>ഊ", "എ\u0d46>ഐ", "ഒ\u0d3e>ഓ", "ഒ\u0d57>ഔ", "\u0d46\u0d46>\u0d48");
    // Sinhala
    add(
        "අ\u0dcf>ආ",
        "අ\u0dd0>ඇ",
        "අ\u0dd1>ඈ",
        "උ\u0ddf>ඌ",
        "ඍ\u0dd8>ඎ",
        "ඏ\u0ddf>ඐ",
        "එ\u0dca>ඒ",
        "එ\u0dd9>ඓ",
        "ඔ\u0ddf>ඖ",
        "\u0dd9\u0dd9>\u0ddb");
    // Thai, Lao and Khmer
    add("เเ>แ", "ฤา>ฤๅ", "ເເ>ແ", "\u17c1\u17b6>\u17c4", "\u17c1\u17b8>\u17be");
  }

  private void addOlderEncodings() {
    // A Devanagari half form with the stem of aa is the full consonant.
    add("\u094d\u093e>", "\u094d\u200d\u093e>");
    // Marathi's eyelash ra, Bengali's khanda ta and Tamil's shri.
    add(
        "र\u094d\u200dय>ऱ\u094dय",
        "र\u094d\u200dह>ऱ\u094dह",
        "ত\u09cd\u200d>ৎ",
        "ஸ\u0bcdர\u0bc0>ஶ\u0bcdர\u0bc0");
    // Malayalam's nta, which is the longer match where a chillu starts it.
    add("ന\u0d4d\u200dറ>ന\u0d4dറ", "ൻ\u0d4dറ>ന\u0d4dറ", "ൻറ\u0d46>ന\u0d4dറ\u0d46");
    // Lao's and Armenian's ligatures are the usual spellings.
    add("ຫນ>ໜ", "ຫມ>ໝ", "եւ>և");
    // Persian's heh with the hamza of ezafe.
    add("\u0647\u0654>\u06c0");
    // Lower-casing İ leaves this second dot.
    add("i\u0307>i", "ı\u0307>i");
    // Malayalam's chillus were a consonant, a virama and a ZWJ.
    for (int i = 0; i < CHILLUS.length(); i++) {
      put(CHILLU_CONSONANTS.charAt(i) + "\u0d4d\u200d", CHILLUS.substring(i, i + 1));
    }
  }

  /** Half-width text that was widened has か゛ for が. */
  private void addSpacingVoiceMarks() {
    for (char kana = 'ぁ'; kana <= 'ヶ'; kana++) {
      for (char mark = '゛'; mark <= '゜'; mark++) {
        int voiced = Normalizer2.getNFCInstance().composePair(kana, mark - '゛' + 0x3099);
        if (voiced >= 0) {
          put("" + kana + mark, Character.toString(voiced));
        }
      }
    }
  }

  /** In Thai and Lao a tone mark follows a vowel above and precedes sara am. None comes twice. */
  private void addMarksOutOfOrder(String tones, String vowelsAbove, char am) {
    for (String tone : each(tones)) {
      put(am + tone, tone + am);
      for (String vowel : each(vowelsAbove)) {
        put(tone + vowel, vowel + tone);
      }
    }
    for (String mark : each(tones + vowelsAbove)) {
      put(mark + mark, mark);
    }
  }

  private static List<String> each(String marks) {
    return marks.chars().mapToObj(Character::toString).toList();
  }

  /** Each rule is a sequence, a {@code >} and its usual spelling. */
  private void add(String... rules) {
    for (String rule : rules) {
      put(rule.substring(0, rule.indexOf('>')), rule.substring(rule.indexOf('>') + 1));
    }
  }

  private void put(String sequence, String replacement) {
    usual.put(sequence, replacement);
    for (int i = 1; i < sequence.length(); i++) {
      char c = sequence.charAt(i);
      followers.set(c);
      // A virama is common, and what comes after it shows the sequence soon enough.
      if (i == sequence.length() - 1 || UCharacter.getCombiningClass(c) != Joiners.VIRAMA_CLASS) {
        pairs.set(pair(sequence.charAt(i - 1), c));
      }
    }
  }

  /** Seven bits tell the letters of one script apart, and a collision only costs time. */
  private static int pair(int first, int second) {
    return second << 7 | (first & 0x7F);
  }

  /** Whether the character is in some sequence, other than at its start. */
  boolean isFollower(int c) {
    return followers.get(c);
  }

  /**
   * A quick test for whether two adjacent characters may be in a sequence. It holds for at least
   * one pair in each sequence.
   */
  boolean mayJoin(int before, int follower) {
    return pairs.get(pair(before, follower));
  }

  /** Replaces the sequences, the leftmost and longest first. That can leave new ones. */
  String replace(String text) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = at + 1;
      while (end < Math.min(text.length(), at + LONGEST) && isFollower(text.charAt(end))) {
        end++;
      }
      while (end > at + 1 && !usual.containsKey(text.substring(at, end))) {
        end--;
      }
      if (end > at + 1) {
        out.append(usual.get(text.substring(at, end)));
      } else {
        out.append(text.charAt(at));
      }
      at = end;
    }
    return out.toString();
  }
}
