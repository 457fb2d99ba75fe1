package dev.wordmill.tokenizers.training;

import com.ibm.icu.util.CharsTrie;
import dev.wordmill.tokenizers.internal.icu.IcuDictionary;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The words of ICU's dictionaries, for making text in languages that have no spaces. */
public final class IcuWords {
  private IcuWords() {}

  /** The words of thai, lao, khmer or burmese. Those dictionaries have no frequencies. */
  public static List<String> of(String language) {
    return IcuDictionary.words(language);
  }

  /** The Chinese and Japanese words, which share a dictionary, the most frequent first. */
  public static List<String> chineseAndJapanese() {
    SortedMap<Integer, List<String>> byCost = new TreeMap<>();
    for (CharsTrie.Entry entry : IcuDictionary.chineseAndJapanese()) {
      byCost.computeIfAbsent(entry.value, cost -> new ArrayList<>()).add(entry.chars.toString());
    }
    return byCost.values().stream().flatMap(List::stream).toList();
  }
}
