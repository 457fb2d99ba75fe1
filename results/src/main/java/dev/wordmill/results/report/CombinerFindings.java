package dev.wordmill.results.report;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The findings about the combiners, the chunk cache and the direct shuffle. Each compares rows that
 * differ in only that one factor.
 */
final class CombinerFindings {
  private static final List<String> COMBINERS = List.of(Variant.HADOOP, Variant.IN_MAPPER);

  private final List<Row> rows;

  CombinerFindings(List<Row> rows) {
    this.rows = rows;
  }

  /** The sentence on what each combiner gains on one input, over all its tokenizers. */
  Optional<String> on(String input) {
    List<String> clauses = new ArrayList<>();
    for (String combiner : COMBINERS) {
      List<Gain> gains =
          preferHadoopShuffle(
              Gain.ofCombiner(rows, combiner).stream()
                  .filter(gain -> gain.variant().input().equals(input))
                  .toList());
      if (gains.stream().anyMatch(gain -> !gain.combinesNothing())) {
        gains = gains.stream().filter(gain -> !gain.combinesNothing()).toList();
        clauses.add(
            "the %s combiner%s is %s, and leaves %s%% of the shuffle"
                .formatted(
                    combiner,
                    chunkCacheCaveat(gains),
                    speedUps(gains),
                    range(gains, gain -> 100 * gain.shuffledShare())));
      } else if (!gains.isEmpty()) {
        boolean costs = gains.stream().allMatch(gain -> gain.speedUp().high() < 1);
        clauses.add(
            "the %s combiner combines nothing, so it gains nothing%s"
                .formatted(combiner, costs ? ", and is only " + speedUps(gains) : ""));
      }
    }
    return sentence("On " + input + ", against no combiner with the same shuffle, ", clauses);
  }

  /** Keeps only the comparisons under Hadoop's own shuffle, if there are any. */
  private static List<Gain> preferHadoopShuffle(List<Gain> gains) {
    List<Gain> stock =
        gains.stream().filter(gain -> gain.variant().shuffle().equals(Variant.HADOOP)).toList();
    return stock.isEmpty() ? gains : stock;
  }

  private static String chunkCacheCaveat(List<Gain> gains) {
    return (gains.stream().anyMatch(gain -> gain.variant().chunkCache())
        ? ", together with the chunk cache,"
        : "");
  }

  /**
   * Where each combiner stops paying, on the inputs of one size and tokenizer that differ most in
   * vocabulary.
   */
  Optional<String> breakEven() {
    List<String> clauses = new ArrayList<>();
    String size = "";
    for (String combiner : COMBINERS) {
      List<Gain> sweep = sweep(combiner);
      if (!sweep.isEmpty()
          && sweep.stream().noneMatch(gain -> Double.isNaN(gain.speedUp().low()))) {
        size = sweep.get(0).variant().size();
        clauses.add(
            "the "
                + combiner
                + " combiner"
                + chunkCacheCaveat(sweep)
                + " "
                + breakEvenClause(sweep));
      }
    }
    return sentence("As the vocabulary of " + size + " grows, ", clauses);
  }

  /**
   * The longest series of gains that differ only in their dataset, by rising vocabulary; none if
   * there is just one.
   */
  List<Gain> sweep(String combiner) {
    return preferHadoopShuffle(Gain.ofCombiner(rows, combiner)).stream()
        .collect(
            Collectors.groupingBy(
                gain -> gain.variant().bytes() + "/" + gain.variant().setup(),
                TreeMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .filter(series -> series.size() > 1)
        .max(
            Comparator.<List<Gain>>comparingInt(List::size)
                .thenComparingDouble(
                    series -> series.stream().mapToDouble(Gain::distinctWords).max().orElse(0)))
        .orElse(List.of())
        .stream()
        .sorted(Comparator.comparingDouble(Gain::distinctWords))
        .toList();
  }

  private static String breakEvenClause(List<Gain> sweep) {
    List<Gain> paying = sweep.stream().takeWhile(Gain::pays).toList();
    String upTo =
        paying.isEmpty()
            ? ""
            : "pays up to "
                + Figures.of(paying.get(paying.size() - 1).distinctWords())
                + " distinct words";
    if (paying.size() == sweep.size()) {
      return upTo + ", the most that were tried";
    }
    Gain first = sweep.get(paying.size());
    String at = Figures.of(first.distinctWords()) + (paying.isEmpty() ? " distinct words" : "");
    String stop =
        first.combinesNothing()
            ? "combines nothing at "
            : first.speedUp().high() < 1 ? "is slower than none at " : "shows no clear gain at ";
    return (upTo.isEmpty() ? "" : upTo + " and ") + stop + at;
  }

  /** What the chunk cache and the direct shuffle add on one input. */
  Optional<String> shortcutsOn(String input) {
    List<String> clauses = new ArrayList<>();
    Predicate<Gain> wanted = gain -> gain.variant().input().equals(input);
    List<Gain> cache =
        preferHadoopShuffle(Gain.ofChunkCache(rows).stream().filter(wanted).toList());
    List<Gain> direct = Gain.ofDirectShuffle(rows).stream().filter(wanted).toList();
    if (!cache.isEmpty()) {
      clauses.add(
          "with the chunk cache, which cuts each distinct chunk once, a job is " + speedUps(cache));
    }
    if (!direct.isEmpty()) {
      clauses.add("with the direct shuffle it is " + speedUps(direct));
    }
    return sentence("Apart from any combiner, on " + input + ": ", clauses);
  }

  /** Says so if some in-mapper rows have nothing to be compared with. */
  Optional<String> unmatched() {
    boolean both =
        Stream.of(Variant.NONE, Variant.IN_MAPPER)
            .allMatch(
                mode ->
                    rows.stream()
                        .anyMatch(
                            row ->
                                row.variant().byWordmill()
                                    && row.variant().combiner().equals(mode)));
    return both && Gain.ofCombiner(rows, Variant.IN_MAPPER).isEmpty()
        ? Optional.of(
            "This run cannot say what the in-mapper combiner buys: no row without a combiner has the same input, tokenizer and shuffle. 'wordmill bench combiner' can.")
        : Optional.empty();
  }

  private static String speedUps(List<Gain> gains) {
    if (gains.size() == 1) {
      return gains.get(0).verdict();
    }
    long unclear =
        gains.stream()
            .filter(gain -> !(gain.speedUp().low() > 1 || gain.speedUp().high() < 1))
            .count();
    return range(gains, gain -> gain.speedUp().value())
        + " times as fast"
        + (unclear == 0
            ? ""
            : " (no clear difference in %s of %s rows)".formatted(unclear, gains.size()));
  }

  private static String range(List<Gain> gains, ToDoubleFunction<Gain> figure) {
    DoubleSummaryStatistics all = gains.stream().mapToDouble(figure).summaryStatistics();
    String low = Figures.of(all.getMin());
    return low.equals(Figures.of(all.getMax())) ? low : low + " to " + Figures.of(all.getMax());
  }

  private static Optional<String> sentence(String start, List<String> clauses) {
    return clauses.isEmpty()
        ? Optional.empty()
        : Optional.of(start + String.join("; ", clauses) + ".");
  }
}
