package dev.wordmill.chooser.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.chooser.internal.evidence.Gold;
import dev.wordmill.chooser.internal.evidence.SampleText;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.results.Figures;
import dev.wordmill.tokenizers.WordRules;
import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the gold that would give wrong advice, and says why. */
final class GoldCheck {
  private static final int FEWEST_SENTENCES = 10;
  private static final double FEWEST_WORDS_A_SENTENCE = 2.5;

  /** In real text, a tenth of the words or more touch a mark or another word. */
  private static final double MOST_BETWEEN_SPACES = 0.98;

  /** A third or more of the words of Chinese and Japanese are longer than one character. */
  private static final double MOST_SINGLE_CHARACTERS = 0.9;

  private static final double LEAST_BEST_F1 = 0.5;

  private GoldCheck() {}

  /** Why the gold cannot be trusted, as the end of a sentence; or null if it can. */
  static @Nullable String flaw(Gold gold, SampleText sample, Collection<Score> scores) {
    List<Sentence> sentences = gold.sentences();
    if (gold.learnedBy().contains(WordRules.DEFAULT_TOKENIZER)) {
      return "the built-in model was trained on it, and would win for that alone; give other sentences";
    } else if (sentences.stream().mapToInt(sentence -> sentence.spans().size()).average().orElse(0)
        < FEWEST_WORDS_A_SENTENCE) {
      return "it looks misread, with under 3 words a line; give CoNLL-U, or a sentence a line with spaces, tabs or | between its words";
    } else if (share(sentences, GoldCheck::isBetweenSpaces) > MOST_BETWEEN_SPACES) {
      return "it cannot tell tokenizers apart, as all its words stand between spaces, where whitespace cannot be wrong; give CoNLL-U with the text as it was written";
    } else if (share(sentences, GoldCheck::isOneCharacter) > MOST_SINGLE_CHARACTERS) {
      return "it looks misread, as nearly every character is a word of its own; put separators only between words";
    }
    double best = scores.stream().mapToDouble(Score::f1).max().orElse(0);
    if (best < LEAST_BEST_F1) {
      return "it looks misread, as the best F1 is %s. Give only words, with no tags, parted by spaces, tabs or |. If it is so, no tokenizer suits this text, and 'wordmill train' can make one"
          .formatted(Figures.points(best));
    }
    if (sample.parts().stream().noneMatch(part -> part.language().equals(gold.language()))) {
      return "it speaks only for %s, which the sample does not have"
          .formatted(gold.language().name());
    }
    return sentences.size() < FEWEST_SENTENCES
        ? "it cannot tell tokenizers apart with under "
            + FEWEST_SENTENCES
            + " sentences; give a hundred or more"
        : null;
  }

  private static double share(List<Sentence> sentences, BiPredicate<byte[], Long> test) {
    return sentences.stream()
        .flatMapToInt(
            sentence -> {
              byte[] text = sentence.text().getBytes(UTF_8);
              return sentence.spans().stream().mapToInt(span -> test.test(text, span) ? 1 : 0);
            })
        .average()
        .orElse(0);
  }

  private static boolean isBetweenSpaces(byte[] text, long span) {
    int start = Sentence.start(span);
    int end = Sentence.end(span);
    return (start == 0 || text[start - 1] == ' ') && (end == text.length || text[end] == ' ');
  }

  private static boolean isOneCharacter(byte[] text, long span) {
    return Sentence.word(text, span).codePoints().count() == 1;
  }
}
