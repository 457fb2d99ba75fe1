package dev.wordmill.chooser.internal.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.results.page.Section.Cut;
import dev.wordmill.results.page.Section.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Finds the lines that tokenizers cut most differently. */
final class Disagreements {
  private Disagreements() {}

  /** The lines with the most different cuts. Tokenizers that cut a line alike share a row. */
  static List<List<Cut>> most(int count, List<String> lines, List<TokenizerTrial> trials) {
    ToLongFunction<List<Cut>> disputed =
        line -> line.stream().flatMap(cut -> cut.words().stream()).filter(Word::disputed).count();
    return lines.stream()
        .map(line -> compare(line, trials))
        .filter(line -> line.size() > 1)
        .sorted(
            Comparator.<List<Cut>>comparingInt(List::size).thenComparingLong(disputed).reversed())
        .limit(count)
        .toList();
  }

  private static List<Cut> compare(String text, List<TokenizerTrial> trials) {
    byte[] line = text.getBytes(UTF_8);
    Map<List<Long>, String> names = new LinkedHashMap<>();
    trials.forEach(trial -> names.merge(trial.spans(text), trial.name(), (a, b) -> a + ", " + b));
    List<Cut> rows = new ArrayList<>();
    names.forEach(
        (spans, name) -> {
          List<Word> words = new ArrayList<>();
          for (long span : spans) {
            long agreeing = names.keySet().stream().filter(other -> other.contains(span)).count();
            words.add(new Word(Sentence.word(line, span), 2 * agreeing <= names.size()));
          }
          rows.add(new Cut(name, words));
        });
    return rows;
  }
}
