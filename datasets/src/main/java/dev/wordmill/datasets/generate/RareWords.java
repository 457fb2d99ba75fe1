package dev.wordmill.datasets.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.text.Script;
import dev.wordmill.text.Utf8;
import dev.wordmill.text.WritingSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * An endless supply of rare words of one kind of writing: first a sample's own, and then new ones.
 */
final class RareWords {
  private final WritingSystem kind;
  private final List<byte[]> words = new ArrayList<>();
  private double spread;

  RareWords(WritingSystem kind) {
    this.kind = kind;
  }

  void add(String word) {
    words.add(word.getBytes(UTF_8));
  }

  /**
   * Fits the distribution's tail by bisection, so that the draws give enough distinct words.
   *
   * @param draws how many words will be drawn, for each of the sample's own
   * @param distinct how many of them should differ, likewise
   * @param taken words that are not new
   */
  void prepare(double draws, double distinct, Set<String> taken) {
    if (words.isEmpty()) {
      return;
    }
    // Number n is drawn with chance c / (n + c)^2, so d draws hold about d * share(c / d) words.
    double low = 1e-9;
    double high = 1e3;
    for (int i = 0; i < 60; i++) {
      double middle = StrictMath.sqrt(low * high);
      if (share(middle) < distinct / draws) {
        low = middle;
      } else {
        high = middle;
      }
    }
    spread = low * draws * words.size();
    // An ending would be cut off an unspaced word again, so these take the dictionary's words.
    List<String> dictionary =
        switch (kind) {
          case CHINESE -> DictionaryWords.chinese();
          case JAPANESE -> DictionaryWords.japanese();
          case THAI -> DictionaryWords.thai();
          case SPACED, KOREAN -> List.of();
        };
    dictionary.stream().filter(word -> !taken.contains(word)).forEach(this::add);
  }

  private static double share(double ratio) {
    int steps = 2000;
    double sum = 0;
    for (int i = 0; i < steps; i++) {
      double u = (i + 0.5) / steps;
      double expected = u * u / ratio;
      sum += -StrictMath.expm1(-expected) / expected;
    }
    return sum / steps;
  }

  void write(SegmentBuffer text, SeededRandom random) {
    long number = (long) Math.min(1e17, spread * (1 / (1 - random.fraction()) - 1));
    byte[] word = words.get((int) (number % words.size()));
    int start = text.position();
    text.add(word);
    // Later rounds add an ending, in the word's own script where that is a common one.
    int letter = Utf8.codePointAt(word, Utf8.previous(word, word.length));
    for (long rest = number / words.size(); rest > 0; rest = (rest - 1) / 10) {
      int digit = (int) ((rest - 1) % 10);
      text.add(Character.toString(ending(letter, digit)).getBytes(UTF_8));
    }
    text.undoIfFull(start);
  }

  private static int ending(int letter, int digit) {
    Script script = Script.of(letter);
    if (script == Script.HANGUL) {
      return "이가은는을에도만로의".charAt(digit);
    } else if (script == Script.CYRILLIC) {
      return "аеиоуымнхт".charAt(digit);
    }
    return script == Script.LATIN ? "aeiostnrly".charAt(digit) : '0' + digit;
  }
}
