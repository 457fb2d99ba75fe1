package dev.wordmill.tokenizers.internal.pointwise;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * What a model sees at each gap of a chunk: the 1- to 3-grams of characters and of their types
 * within three characters, and the known words that start, go on or end there. A feature is a key
 * and the index of one of that key's weights.
 */
public final class Features {
  static final int WINDOW = 3;
  static final int LONGEST_GRAM = 3;
  public static final int LONGEST_WORD = 16;

  /** The most weights that a key has. */
  public static final int WEIGHTS = 2 * WINDOW;

  /** The key of the feature that every gap has. */
  static final String BIAS = "";

  // A known word's three weights.
  static final int LEFT = 0;
  static final int INSIDE = 1;
  static final int RIGHT = 2;

  /** Words longer than this share the weights of this length. */
  private static final int LONGEST_DISTINCT_LENGTH = 12;

  /** Takes a feature of the gap before a code point. */
  public interface Sink {
    void accept(int gap, String key, int index);
  }

  private Features() {}

  /** Passes on the features of every gap inside the chunk. */
  public static void of(String chunk, Alphabet alphabet, ToIntFunction<String> classes, Sink sink) {
    String padding = String.valueOf(Alphabet.PADDING).repeat(WINDOW);
    String text = alphabet.fold(padding + chunk + padding);
    String types = alphabet.types(padding + chunk + padding);
    int end = text.length() - WINDOW;
    Sink inside =
        (gap, key, index) -> {
          if (gap > WINDOW && gap < end) {
            sink.accept(gap - WINDOW, key, index);
          }
        };
    for (int at = 0; at < text.length(); at++) {
      inside.accept(at, BIAS, 0);
      for (int length = 1; length <= LONGEST_GRAM && at + length <= text.length(); length++) {
        for (String gram :
            List.of(text.substring(at, at + length), types.substring(at, at + length))) {
          for (int index = 0; index <= WEIGHTS - length; index++) {
            inside.accept(at + WINDOW - index, gram, index);
          }
        }
      }
      for (int length = 1; length <= LONGEST_WORD && at + length <= end; length++) {
        String word = text.substring(at, at + length);
        for (String key : wordKeys(word, classes.applyAsInt(word))) {
          for (int i = 0; i <= length; i++) {
            inside.accept(at + i, key, placeIn(length, i));
          }
        }
      }
    }
  }

  /** Which of a word's weights is for the gap so many characters from its start. */
  static int placeIn(int length, int gap) {
    return gap == 0 ? LEFT : gap < length ? INSIDE : RIGHT;
  }

  /**
   * The feature keys of a known word: one for each of its classes, and one for the word itself if
   * it is common and longer than an n-gram. They start with a control character, so that they
   * collide with no n-gram.
   */
  static List<String> wordKeys(String word, int classes) {
    int length = word.length();
    List<String> keys = new ArrayList<>();
    if ((classes & WordList.SEEN_OFTEN) != 0 && length > LONGEST_GRAM) {
      keys.add("\u001e" + word);
    }
    for (int bits = classes; bits != 0; bits &= bits - 1) {
      keys.add(
          "\u001f"
              + (char) Integer.numberOfTrailingZeros(bits)
              + (char) Math.min(length, LONGEST_DISTINCT_LENGTH));
    }
    return keys;
  }
}
