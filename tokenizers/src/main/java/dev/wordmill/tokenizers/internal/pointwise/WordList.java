package dev.wordmill.tokenizers.internal.pointwise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.ibm.icu.util.CharsTrie;
import dev.wordmill.tokenizers.internal.icu.IcuDictionary;
import dev.wordmill.tokenizers.internal.lucene.IpadicWords;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/**
 * The word lists in Wordmill's libraries. A model stores only their names, and reads them when it
 * is compiled. Each list puts its words in classes, mostly by frequency; a class is one bit. Stored
 * models depend on the names and the bits.
 */
public enum WordList {
  ICU_CHINESE_AND_JAPANESE {
    @Override
    void forEach(ObjIntConsumer<String> sink) {
      for (CharsTrie.Entry word : IcuDictionary.chineseAndJapanese()) {
        sink.accept(word.chars.toString(), word.value < 90 ? 1 : word.value < 115 ? 2 : 4);
      }
    }
  },
  ICU_SOUTH_EAST_ASIAN {
    @Override
    void forEach(ObjIntConsumer<String> sink) {
      IcuDictionary.southEastAsian().forEach(word -> sink.accept(word, 1));
    }
  },
  JIEBA {
    @Override
    void forEach(ObjIntConsumer<String> sink) throws IOException {
      try (BufferedReader lines =
          new BufferedReader(
              new InputStreamReader(
                  requireNonNull(WordList.class.getResourceAsStream("/dict.txt"), "jieba's list"),
                  UTF_8))) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          String[] cells = line.split(" ", 3);
          int frequency = Integer.parseInt(cells[1]);
          sink.accept(cells[0], frequency > 300 ? 8 : frequency > 5 ? 16 : 32);
        }
      }
    }
  },
  IPADIC {
    @Override
    void forEach(ObjIntConsumer<String> sink) {
      IpadicWords.all(word -> sink.accept(word, 64));
    }
  };

  /** The classes of jieba's words. */
  static final int COMPOUNDS = 8 | 16 | 32;

  /** Those of ICU's words and IPADIC's. */
  static final int PUBLIC_JAPANESE = 1 | 2 | 4 | 64;

  // The classes of the words that a model holds.
  public static final int SEEN = 1 << 7;
  public static final int SEEN_OFTEN = 1 << 8;
  public static final int LISTED = 1 << 9;

  abstract void forEach(ObjIntConsumer<String> sink) throws IOException;

  /** The folded words of these lists that a model can meet in one run, with their classes. */
  public static Map<String, Integer> read(List<WordList> lists, Alphabet alphabet) {
    Map<String, Integer> words = new HashMap<>();
    ObjIntConsumer<String> sink =
        (word, bit) -> {
          if (word.length() <= Features.LONGEST_WORD
              && alphabet.mayStartWord(word.charAt(0))
              && word.chars().allMatch(alphabet::isInRun)) {
            words.merge(alphabet.fold(word), bit, (a, b) -> a | b);
          }
        };
    try {
      for (WordList list : lists) {
        list.forEach(sink);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }
}
