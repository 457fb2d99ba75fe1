package dev.wordmill.chooser.internal.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.datasets.gold.Score;
import dev.wordmill.tokenizers.WordCutter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/** How often each word occurs in some text, as one tokenizer cuts it. */
public final class WordFrequencies {
  private static final int TOP = 20;
  private static final int LONG_WORD_BYTES = 48;
  private static final int BYTES_BESIDE_WORD = 4;

  /** How many words there were, and the most frequent. */
  public record Summary(long words, List<String> top) {}

  private final Map<String, Long> counts = new HashMap<>();

  public static WordFrequencies of(List<String> lines, WordCutter cutter) {
    WordFrequencies tally = new WordFrequencies();
    lines.forEach(
        line -> cutter.words(line).forEach(word -> tally.counts.merge(word, 1L, Long::sum)));
    return tally;
  }

  void add(WordFrequencies other) {
    other.counts.forEach((word, count) -> counts.merge(word, count, Long::sum));
  }

  long words() {
    return sum((bytes, count) -> count);
  }

  int distinct() {
    return counts.size();
  }

  long shuffleBytes(boolean combined) {
    return sum((bytes, count) -> (bytes + BYTES_BESIDE_WORD) * (combined ? 1 : count));
  }

  long bytesInLongWords() {
    return sum((bytes, count) -> bytes > LONG_WORD_BYTES ? bytes * count : 0);
  }

  private long sum(LongBinaryOperator ofBytesAndCount) {
    return counts.entrySet().stream()
        .mapToLong(
            word ->
                ofBytesAndCount.applyAsLong(word.getKey().getBytes(UTF_8).length, word.getValue()))
        .sum();
  }

  public Summary summary() {
    return new Summary(words(), Score.top(counts, TOP));
  }
}
