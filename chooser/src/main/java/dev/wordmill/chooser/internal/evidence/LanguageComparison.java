package dev.wordmill.chooser.internal.evidence;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wordmill.chooser.language.LanguageSplit;
import dev.wordmill.results.page.Section.Cut;
import dev.wordmill.tokenizers.Purpose;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.registry.Traits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tokenizers compared on one language of the sample.
 *
 * @param search the analyzers that are made for searching it, the usual one first
 * @param topWords the 20 most frequent words, by tokenizer
 * @param cuts the lines that the tokenizers cut most differently
 */
public record LanguageComparison(
    List<String> search,
    Map<String, List<String>> topWords,
    List<ModelTokens> modelTokens,
    @JsonIgnore List<List<Cut>> cuts) {

  /** How many tokens a language model needs for the language. Line ends are left out. */
  public record ModelTokens(String name, double tokensPerWord, double bytesPerToken) {}

  /**
   * Compares the trials of the tokenizers that suit the language.
   *
   * @param advice the tokenizer whose words are counted for {@code tokensPerWord}
   * @param examples how many lines to show cut
   */
  public static LanguageComparison of(
      SampleText.Part part,
      List<TokenizerTrial> trials,
      String advice,
      int examples,
      WordRules rules,
      Tokenizers registry) {
    TokenizerTrial advised =
        trials.stream()
            .max(Comparator.comparing(trial -> trial.name().equals(advice)))
            .orElseThrow();
    Map<String, List<String>> top = new LinkedHashMap<>();
    Stream.concat(Stream.of(advised), trials.stream())
        .forEach(trial -> top.put(trial.name(), trial.words(part.language()).top()));
    List<String> search = Traits.searchAnalyzers(part.tag());
    for (String name : search) {
      top.computeIfAbsent(
          name,
          unused ->
              WordFrequencies.of(part.lines(), registry.cutter(registry.select(rules, name)))
                  .summary()
                  .top());
    }
    List<ModelTokens> tokens = new ArrayList<>();
    for (TokenizerTrial trial : trials) {
      if (trial.provider().purpose() == Purpose.MODEL_TOKENS) {
        double count = (double) Math.max(1, trial.words(part.language()).words());
        tokens.add(
            new ModelTokens(
                trial.name(),
                count / Math.max(1, advised.words(part.language()).words()),
                LanguageSplit.bytes(part.lines()) / count));
      }
    }
    return new LanguageComparison(
        search,
        top,
        tokens,
        Disagreements.most(
            examples, part.excerpts(), trials.stream().filter(TokenizerTrial::cutsWords).toList()));
  }
}
