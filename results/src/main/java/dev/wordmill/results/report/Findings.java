package dev.wordmill.results.report;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.stats.TimeRatios;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run shows, in sentences. Only rows at the default settings are compared. */
final class Findings {
  private static final int HEADLINES = 4;

  private final Results run;
  private final List<Row> rows;
  private final List<String> sentences;

  Findings(RunView view) {
    run = view.run();
    rows = view.untuned();
    CombinerFindings combiners = new CombinerFindings(rows);
    String main = view.mainInput();
    List<String> inputs = rows.stream().map(row -> row.variant().input()).distinct().toList();
    List<Optional<String>> all = new ArrayList<>();
    all.addAll(
        List.of(
            combiners.on(main),
            combiners.unmatched(),
            combiners.breakEven(),
            combiners.shortcutsOn(main),
            baselines().stream().findFirst()));
    inputs.forEach(input -> all.addAll(List.of(combiners.on(input), combiners.shortcutsOn(input))));
    sentences =
        Stream.of(
                all.stream().flatMap(Optional::stream),
                baselines().stream(),
                rankings(),
                fastestTokenizers(),
                emptyWords())
            .flatMap(some -> some)
            .distinct()
            .toList();
  }

  List<String> headlines() {
    return sentences.stream().limit(HEADLINES).toList();
  }

  List<String> others() {
    return sentences.stream().skip(HEADLINES).toList();
  }

  /**
   * Wordmill's fastest row against the fastest baseline that gives the same counts, the largest
   * input first.
   */
  private List<String> baselines() {
    List<String> found = new ArrayList<>();
    List<List<Row>> groups = new ArrayList<>(groups(variant -> true, run::question));
    groups.sort(Comparator.comparingLong(group -> -group.get(0).variant().bytes()));
    for (List<Row> group : groups) {
      Optional<Row> ours = group.stream().filter(row -> row.variant().byWordmill()).findFirst();
      Optional<Row> peer = group.stream().filter(row -> !row.variant().byWordmill()).findFirst();
      if (ours.isPresent() && peer.isPresent()) {
        found.add(
            "On %s, Wordmill (%s) against the fastest baseline, %s, is %s."
                .formatted(
                    ours.get().variant().input(),
                    ours.get().variant().setup(),
                    peer.get().variant().program(),
                    new Gain(ours.get(), peer.get()).verdict()));
      }
    }
    return found;
  }

  /** Each input's tokenizers, in the fastest mode that has several. */
  private Stream<String> rankings() {
    Map<String, List<Row>> best = new LinkedHashMap<>();
    groups(Variant::byWordmill, v -> v.input() + "/" + v.mode()).stream()
        .sorted(Comparator.comparing(group -> group.get(0).variant(), Variant.BY_MODE))
        .forEach(group -> best.put(group.get(0).variant().input(), group));
    return best.values().stream()
        .map(
            group ->
                "On %s (%s), the tokenizers from the fastest, start-up included, are %s."
                    .formatted(
                        group.get(0).variant().input(),
                        group.get(0).variant().mode(),
                        ranking(group)));
  }

  private static String ranking(List<Row> fastestFirst) {
    StringJoiner ranking = new StringJoiner(", ");
    for (int i = 0; i < fastestFirst.size(); i++) {
      Row row = fastestFirst.get(i);
      // With no interval, low is NaN, and nothing is said.
      boolean tied = i > 0 && TimeRatios.timesAsFast(fastestFirst.get(i - 1), row).low() <= 1;
      ranking.add(
          "%s at %s MB/s%s"
              .formatted(
                  row.variant().tokenizer(),
                  Figures.of(row.median(Metric.THROUGHPUT)),
                  tied ? " (not clearly slower)" : ""));
    }
    return ranking.toString();
  }

  private Stream<String> fastestTokenizers() {
    return run.micro().stream()
        .filter(row -> row.benchmark().equals("tokenizer"))
        .collect(
            Collectors.toMap(
                MicroResult::language,
                row -> row,
                (a, b) -> a.speed().value() > b.speed().value() ? a : b,
                TreeMap::new))
        .values()
        .stream()
        .map(
            row ->
                "On %s, the fastest tokenizer is %s, at %s MB/s."
                    .formatted(row.language(), row.subject(), row.speed()));
  }

  private Stream<String> emptyWords() {
    return rows.stream()
        .filter(row -> row.median(Metric.EMPTY_WORDS) > 0)
        .map(
            row ->
                "On %s, %s counts the empty word %s times; the check of its answer leaves that word out."
                    .formatted(
                        row.variant().input(),
                        row.variant().program(),
                        Figures.of(row.median(Metric.EMPTY_WORDS))));
  }

  /** Groups the wanted rows by a key, the fastest first. Groups of one row are dropped. */
  private List<List<Row>> groups(Predicate<Variant> wanted, Function<Variant, String> key) {
    Map<String, List<Row>> groups = new LinkedHashMap<>();
    for (Row row : rows) {
      if (wanted.test(row.variant())) {
        groups.computeIfAbsent(key.apply(row.variant()), k -> new ArrayList<>()).add(row);
      }
    }
    groups
        .values()
        .forEach(group -> group.sort(Comparator.comparingDouble(row -> row.median(Metric.WALL))));
    return groups.values().stream().filter(group -> group.size() > 1).toList();
  }
}
