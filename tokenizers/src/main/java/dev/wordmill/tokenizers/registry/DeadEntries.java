package dev.wordmill.tokenizers.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wordmill.text.Message;
import dev.wordmill.text.Script;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.internal.BuiltInProvider;
import java.util.ArrayList;
import java.util.List;

/** Finds the entries of word lists that no text can match. */
public final class DeadEntries {
  private static final int SHOWN = 5;

  private DeadEntries() {}

  /**
   * A note for each list that has such entries. Plug-ins and tokenizers that emit terms are not
   * checked, since their words are unpredictable.
   */
  public static List<Message> notes(WordRules rules, Tokenizers registry) {
    if ((rules.stopwords().isEmpty() && rules.userWords().isEmpty())
        || !(registry.get(rules.tokenizer()) instanceof BuiltInProvider provider)
        || !Traits.givesSpans(provider)) {
      return List.of();
    }
    WordCutter cutter = registry.cutter(rules.withStopwords(List.of()));
    List<Message> notes = new ArrayList<>();
    note(
        "stopwords",
        rules.stopwords().stream()
            .filter(entry -> !dependsOnContext(entry) && !isOneWord(entry, cutter))
            .toList(),
        notes);
    note(
        "user-dict",
        rules.userWords().stream().filter(entry -> cutter.words(entry).size() != 1).toList(),
        notes);
    return notes;
  }

  /** Such a word may be found in a sentence, although it is parted when it stands alone. */
  private static boolean dependsOnContext(String entry) {
    return entry
        .codePoints()
        .mapToObj(Script::of)
        .allMatch(script -> script != null && (script.isUnspaced() || script == Script.HANGUL));
  }

  /**
   * Whether it is a word that holds all of the entry's letters and marks, as C++ under icu is not.
   */
  private static boolean isOneWord(String entry, WordCutter cutter) {
    byte[] utf8 = entry.getBytes(UTF_8);
    List<Integer> lengths = new ArrayList<>();
    cutter.spans(utf8, 0, utf8.length, (text, start, end) -> lengths.add(end - start));
    return lengths.equals(List.of(utf8.length));
  }

  private static void note(String option, List<String> dead, List<Message> notes) {
    if (!dead.isEmpty()) {
      notes.add(
          Message.of(
              "entries of ",
              Message.option(option),
              " that can never match, as they are not one word: %s; first %s"
                  .formatted(
                      dead.size(), dead.stream().limit(SHOWN).collect(joining("', '", "'", "'")))));
    }
  }
}
