package dev.wordmill.datasets.gold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.WordCutter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How well a tokenizer finds the true words. A word is right when its span equals a true one.
 *
 * @param f1Low the lower end of a 95% bootstrap interval over sentences
 * @param topWordsFound how many of the true 100 most frequent words are among the tokenizer's 100
 * @param topCountError how far the counts of those true words are off, as a share of their sum
 */
public record Score(
    double precision,
    double recall,
    double f1,
    double f1Low,
    double f1High,
    int topWordsFound,
    double topCountError) {

  private static final int RESAMPLES = 1000;
  private static final int TOP = 100;

  /** In standard errors. Such a lead seldom comes by chance, even among ten tokenizers. */
  private static final double CLEAR_LEAD = 2.5;

  private record Tally(long right, long found, long wanted) {
    static final Tally EMPTY = new Tally(0, 0, 0);

    static Tally of(Sentence sentence, Set<Long> spans) {
      long right = spans.stream().filter(sentence.spans()::contains).count();
      return new Tally(right, spans.size(), sentence.spans().size());
    }

    Tally plus(Tally other) {
      return new Tally(right + other.right, found + other.found, wanted + other.wanted);
    }

    double f1() {
      return 2.0 * right / (found + wanted);
    }

    long errors() {
      return found + wanted - 2 * right;
    }
  }

  /** Only the F1, which is much quicker since it needs no bootstrap. */
  public static double f1Of(List<Sentence> gold, WordCutter cutter) {
    return gold.stream()
        .map(
            sentence ->
                Tally.of(sentence, sentence.words(text -> Sentence.spans(text, cutter::spans))))
        .reduce(Tally.EMPTY, Tally::plus)
        .f1();
  }

  public static Score of(List<Sentence> gold, WordCutter cutter) {
    return of(gold, cutter::spans);
  }

  /** The score of a tokenizer that gives only spans. */
  public static Score of(List<Sentence> gold, Tokenizer cutter) {
    return ofSpans(gold, text -> Sentence.spans(text, cutter));
  }

  /** The score of the spans that a tokenizer has given for each sentence's text. */
  public static Score ofSpans(List<Sentence> gold, Function<String, List<Long>> cuts) {
    List<Tally> tallies = new ArrayList<>();
    Map<String, Integer> trueCounts = new HashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Sentence sentence : gold) {
      byte[] text = sentence.text().getBytes(UTF_8);
      Set<Long> spans = sentence.words(cuts);
      count(text, spans, counts);
      count(text, sentence.spans(), trueCounts);
      tallies.add(Tally.of(sentence, spans));
    }
    Tally all = tallies.stream().reduce(Tally.EMPTY, Tally::plus);
    double[] resampled = bootstrap(tallies);
    List<String> trueTop = top(trueCounts, TOP);
    double off = 0;
    double total = 0;
    for (String word : trueTop) {
      off += Math.abs(trueCounts.getOrDefault(word, 0) - counts.getOrDefault(word, 0));
      total += trueCounts.getOrDefault(word, 0);
    }
    return new Score(
        (double) all.right / Math.max(1, all.found),
        (double) all.right / all.wanted,
        all.f1(),
        StatUtils.percentile(resampled, 2.5),
        StatUtils.percentile(resampled, 97.5),
        (int) top(counts, TOP).stream().filter(trueTop::contains).count(),
        off / total);
  }

  /**
   * A paired test of whether one tokenizer makes fewer errors than another. The pairs are
   * sentences, since the errors within a sentence are correlated.
   */
  public static boolean leadsClearly(
      List<Sentence> gold, Function<String, List<Long>> one, Function<String, List<Long>> other) {
    double lead = 0;
    double squares = 0;
    for (Sentence sentence : gold) {
      long fewer =
          Tally.of(sentence, sentence.words(other)).errors()
              - Tally.of(sentence, sentence.words(one)).errors();
      lead += (double) fewer;
      squares += (double) (fewer * fewer);
    }
    return lead > CLEAR_LEAD * Math.sqrt(squares);
  }

  private static void count(byte[] text, Set<Long> spans, Map<String, Integer> counts) {
    for (long span : spans) {
      counts.merge(Sentence.word(text, span), 1, Integer::sum);
    }
  }

  /** The most frequent words, with ties in the words' natural order. */
  public static <N extends Comparable<N>> List<String> top(Map<String, N> counts, int most) {
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<String, N>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(most)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static double[] bootstrap(List<Tally> tallies) {
    SplittableRandom random = new SplittableRandom(1);
    double[] f1 = new double[RESAMPLES];
    for (int i = 0; i < f1.length; i++) {
      double right = 0;
      long all = 0;
      for (int n = 0; n < tallies.size(); n++) {
        Tally tally = tallies.get(random.nextInt(tallies.size()));
        right += (double) tally.right;
        all += tally.found + tally.wanted;
      }
      f1[i] = 2 * right / Math.max(1, all);
    }
    return f1;
  }
}
