package dev.wordmill.chooser.internal.evidence;

import static java.util.Objects.requireNonNull;

import dev.wordmill.chooser.language.Language;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.registry.Traits;
import java.util.List;
import java.util.Map;

/**
 * The results of running one tokenizer in a {@link Probe}.
 *
 * @param byLanguage its words in each language of the sample, by the language's name
 * @param cuts its spans of the gold sentences and of the lines that may be shown, by their text
 */
public record TokenizerTrial(
    TokenizerProvider provider,
    Assessment assessment,
    Map<String, WordFrequencies.Summary> byLanguage,
    Map<String, List<Long>> cuts) {
  public String name() {
    return assessment.name();
  }

  public WordFrequencies.Summary words(Language language) {
    return requireNonNull(byLanguage.get(language.name()));
  }

  public List<Long> spans(String line) {
    return requireNonNull(cuts.get(line));
  }

  /** Whether its words are meant to be those of the text, so that gold can score them. */
  public boolean cutsWords() {
    return Traits.givesSpans(provider);
  }

  public Score score(List<Sentence> gold) {
    return Score.ofSpans(gold, this::spans);
  }
}
