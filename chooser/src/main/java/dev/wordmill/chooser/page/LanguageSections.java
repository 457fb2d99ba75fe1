package dev.wordmill.chooser.page;

import dev.wordmill.chooser.internal.evidence.LanguageComparison;
import dev.wordmill.chooser.verdict.Choice.Advice;
import dev.wordmill.chooser.verdict.Verdict;
import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Section;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The sections of the page about each language of the sample. */
final class LanguageSections {
  /** A longer word is shortened, so that the columns fit side by side. */
  private static final int LONGEST_SHOWN = 14;

  private LanguageSections() {}

  static Section purposes(List<Advice> languages) {
    Grid grid = Grid.of("language", "share", "word lists", "evidence", "search");
    for (Advice advice : languages) {
      Verdict verdict = advice.verdict();
      List<String> search = advice.comparison().search();
      grid.add(
          verdict.name(),
          share(verdict),
          verdict.recommended(),
          verdict.evidence().label(),
          search.isEmpty() ? "no analyzer" : String.join(", ", search));
    }
    List<String> text = new ArrayList<>();
    text.add(
        "The languages are guessed from the text. If one is wrong, name the right one with --lang.");
    text.add(
        "A word list keeps each form of a word apart. For search, an analyzer gives base forms or stems, without stop words; how well they search is not measured.");
    if (languages.stream()
        .anyMatch(advice -> advice.comparison().search().contains("lucene:korean-nouns"))) {
      text.add(
          "A Korean word keeps its particles. lucene:korean takes them off, and lucene:korean-nouns keeps only the nouns.");
    }
    if (languages.get(0).comparison().modelTokens().isEmpty()) {
      text.add("To size text for a language model, add -t bpe:o200k or -t bpe:cl100k.");
    }
    return new Section("What fits which purpose", text, null, grid, List.of());
  }

  static String share(Verdict verdict) {
    return Math.round(100 * verdict.share()) + "%";
  }

  static Section modelTokens(List<Advice> languages) {
    Grid grid = Grid.of("language", "tokenizer", "tokens per word", "bytes per token");
    for (Advice advice : languages) {
      for (LanguageComparison.ModelTokens tokens : advice.comparison().modelTokens()) {
        grid.add(
            advice.verdict().name(),
            tokens.name(),
            Figures.of(tokens.tokensPerWord()),
            Figures.of(tokens.bytesPerToken()));
      }
    }
    return Section.of(
        "Model tokens",
        "The words are those of each language's tokenizer for word lists. Line ends are not counted.",
        grid);
  }

  /** Tokenizers with the same list share a column. */
  static Section topWords(Advice advice) {
    Map<List<String>, List<String>> columns = new LinkedHashMap<>();
    advice
        .comparison()
        .topWords()
        .forEach(
            (name, words) -> columns.computeIfAbsent(words, unused -> new ArrayList<>()).add(name));
    Grid grid =
        Grid.of(columns.values().stream().map(names -> names.get(0)).toArray(String[]::new));
    int rows = columns.keySet().stream().mapToInt(List::size).max().orElse(0);
    IntStream.range(0, rows)
        .forEach(
            rank ->
                grid.add(
                    columns.keySet().stream()
                        .map(words -> rank < words.size() ? shortened(words.get(rank)) : "")
                        .toArray()));
    List<String> text =
        columns.values().stream()
            .filter(names -> names.size() > 1)
            .map(
                names ->
                    "The same as "
                        + names.get(0)
                        + ": "
                        + String.join(", ", names.subList(1, names.size()))
                        + ".")
            .toList();
    return new Section(advice.verdict().name() + ": the top words", text, null, grid, List.of());
  }

  private static String shortened(String word) {
    return word.codePointCount(0, word.length()) <= LONGEST_SHOWN
        ? word
        : word.substring(0, word.offsetByCodePoints(0, LONGEST_SHOWN - 4)) + "…";
  }

  static Section cuts(Advice advice) {
    return new Section(
        advice.verdict().name() + ": where they disagree most",
        List.of("Marked words are cut so by half of the rows or fewer."),
        null,
        null,
        advice.comparison().cuts());
  }
}
