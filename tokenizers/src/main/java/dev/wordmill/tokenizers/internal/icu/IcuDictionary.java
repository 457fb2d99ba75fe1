package dev.wordmill.tokenizers.internal.icu;

import com.ibm.icu.impl.ICUBinary;
import com.ibm.icu.util.BytesTrie;
import com.ibm.icu.util.CharsTrie;
import dev.wordmill.text.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The word lists inside ICU's jar, which ICU has no public way to read. Its version is pinned. */
public final class IcuDictionary {
  private static final int FORMAT = 0x44696374;
  private static final int TOTAL_SIZE = 3 * Integer.BYTES;

  private IcuDictionary() {}

  /** Chinese and Japanese words. Each one's value is its cost: a scaled, negated log frequency. */
  public static CharsTrie chineseAndJapanese() {
    return new CharsTrie(Cjk.TRIE, 0);
  }

  /** The words of thai, lao, khmer or burmese. */
  public static List<String> words(String language) {
    ByteBuffer data = trie(language + "dict");
    int first =
        Map.of("thai", 0xE00, "lao", 0xE80, "burmese", 0x1000).getOrDefault(language, 0x1780);
    byte[] bytes = new byte[data.remaining()];
    data.get(bytes);
    List<String> words = new ArrayList<>();
    for (BytesTrie.Entry entry : new BytesTrie(bytes, 0)) {
      StringBuilder word = new StringBuilder();
      for (int i = 0; i < entry.bytesLength(); i++) {
        word.append((char) (first + Byte.toUnsignedInt(entry.byteAt(i))));
      }
      words.add(word.toString());
    }
    return words;
  }

  /** Whether one of the dictionaries has the word. */
  public static boolean knows(String word) {
    Script script = Script.of(word.codePointAt(0));
    return (script != null && script.isSouthEastAsian())
        ? SouthEastAsian.WORDS.contains(word)
        : chineseAndJapanese().next(word, 0, word.length()).hasValue();
  }

  /** The words of Thai, Lao, Khmer and Burmese. */
  public static Set<String> southEastAsian() {
    return SouthEastAsian.WORDS;
  }

  private static final class SouthEastAsian {
    static final Set<String> WORDS =
        Stream.of("thai", "lao", "khmer", "burmese")
            .flatMap(language -> words(language).stream())
            .collect(Collectors.toUnmodifiableSet());
  }

  private static ByteBuffer trie(String name) {
    ByteBuffer file = ICUBinary.getRequiredData("brkitr/" + name + ".dict");
    try {
      ICUBinary.readHeader(file, FORMAT, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int start = file.position();
    return file.limit(start + file.getInt(start + TOTAL_SIZE)).position(start + file.getInt(start));
  }

  private static final class Cjk {
    static final String TRIE = trie("cjdict").asCharBuffer().toString();
  }
}
