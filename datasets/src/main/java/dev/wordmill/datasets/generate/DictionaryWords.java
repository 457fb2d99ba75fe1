package dev.wordmill.datasets.generate;

import dev.wordmill.text.Script;
import dev.wordmill.tokenizers.training.IcuWords;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Real words of the unspaced languages, from ICU's dictionaries, the most frequent first. */
final class DictionaryWords {
  private DictionaryWords() {}

  /** Words of Han alone, in the simplified character set. */
  static List<String> chinese() {
    return cjk("GB2312", word -> word.chars().allMatch(c -> Script.of(c) == Script.HAN));
  }

  /** Words in the Japanese character set. Long ones of Han alone are mostly Chinese. */
  static List<String> japanese() {
    return cjk(
        "Shift_JIS",
        word -> word.length() <= 2 || word.chars().anyMatch(c -> Script.of(c) == Script.KANA));
  }

  /** The Thai dictionary has no frequencies, so the order is by length, with seeded noise. */
  static List<String> thai() {
    return IcuWords.of("thai").stream()
        .filter(word -> word.length() > 2)
        .sorted(
            Comparator.comparingLong(
                w -> w.length() * 100L + (SeededRandom.mix(w.hashCode()) & 511)))
        .toList();
  }

  private static List<String> cjk(String charset, Predicate<String> wanted) {
    var encoder = Charset.forName(charset).newEncoder();
    return IcuWords.chineseAndJapanese().stream()
        .filter(wanted)
        .filter(
            word ->
                word.charAt(0) != 'ー' && word.chars().allMatch(c -> encoder.canEncode((char) c)))
        .toList();
  }
}
