package dev.wordmill.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Kind;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a combiner pays. Each is compared with no combiner, in rows that differ in nothing else. */
final class Combiners {
  static final List<String> KINDS = List.of(Variant.HADOOP, Variant.IN_MAPPER);

  /** A combiner that leaves this share of the shuffle has combined next to nothing. */
  private static final double NOTHING_COMBINED = 0.95;

  /** An interval that reaches this ratio is too wide to show that a combiner gains nothing. */
  private static final double SMALL_GAIN = 1.1;

  private static final String REPEATS = "repeats of a word within a map task";

  private final RunView view;
  private final List<Ratio> gains;

  Combiners(RunView view) {
    this.view = view;
    List<Ratio> all =
        view.against(v -> v.chunkCache() ? v : v.with(Variant.NONE, v.shuffle(), false));
    List<Ratio> stock =
        all.stream().filter(gain -> gain.variant().shuffle().equals(Variant.HADOOP)).toList();
    gains = stock.isEmpty() ? all : stock;
  }

  static String name(String combiner) {
    return combiner.equals(Variant.HADOOP) ? "Hadoop's combiner" : "summing in the mapper";
  }

  List<Ratio> gains(String combiner) {
    return gains.stream().filter(gain -> gain.variant().combiner().equals(combiner)).toList();
  }

  /** The combiner's gain on the main input, with the reference's tokenizer if there is one. */
  Optional<Ratio> mainGain(String combiner) {
    return gains(combiner).stream()
        .filter(gain -> view.isMain(gain.row()))
        .min(Comparator.comparing(gain -> !view.isLikeItsReference(gain.row())));
  }

  /** The largest clear loss of any combiner. */
  Optional<Ratio> worstLoss() {
    return gains.stream().filter(Ratio::isSlower).min(Comparator.comparingDouble(Ratio::value));
  }

  /** Whether rows with and without this combiner were run, but none can be compared. */
  boolean lacksControl(String combiner) {
    Set<String> tried =
        RunView.ours(view.rows()).stream().map(row -> row.variant().combiner()).collect(toSet());
    return tried.containsAll(List.of(Variant.NONE, combiner)) && gains(combiner).isEmpty();
  }

  /** If so, a gain has another cause, such as the order in which words reach the sort. */
  static boolean combinesNothing(Ratio gain) {
    return gain.row().median(Metric.SHUFFLE_BYTES)
        >= NOTHING_COMBINED * gain.reference().median(Metric.SHUFFLE_BYTES);
  }

  /**
   * How often the average word occurs within a map task, or NaN if the counters do not say. It is
   * the tokens for each record that the most thorough combiner leaves, and so is too low if even
   * that one wrote a word out twice.
   */
  double repeats(Ratio gain) {
    return gains.stream()
        .filter(other -> other.reference().variant().equals(gain.reference().variant()))
        .mapToDouble(
            other -> counter(other.row(), "TOKENS") / counter(other.row(), "REDUCE_INPUT_RECORDS"))
        .filter(repeats -> Double.isFinite(repeats) && repeats > 0)
        .max()
        .orElse(Double.NaN);
  }

  /** The median of a Hadoop counter, or NaN if no trial has it. */
  static double counter(Row row, String name) {
    return Estimate.median(
            row.trials().stream()
                .flatMap(trial -> Stream.ofNullable(trial.counters().get(name)))
                .mapToDouble(count -> count))
        .value();
  }

  /** The one answer to when a combiner pays, or nothing if the run compares none. */
  Optional<String> breakEven() {
    if (gains.isEmpty()) {
      return Optional.empty();
    }
    List<String> clauses = new ArrayList<>();
    for (String combiner : KINDS) {
      Optional<String> range = breakEvenRange(combiner);
      if (range.isPresent()) {
        clauses.add(
            name(combiner)
                + (clauses.isEmpty()
                    ? " starts to pay " + range.get() + " " + REPEATS
                    : " " + range.get()));
      }
    }
    if (!clauses.isEmpty()) {
      String sentence = String.join(", and ", clauses);
      List<String> open =
          KINDS.stream()
              .filter(kind -> !gains(kind).isEmpty() && breakEvenRange(kind).isEmpty())
              .toList();
      return Optional.of(
          Character.toUpperCase(sentence.charAt(0))
              + sentence.substring(1)
              + (open.isEmpty() ? "" : "; this run cannot tell for " + name(open.get(0)))
              + ".");
    }
    return Optional.of(
        "This run cannot tell when a combiner starts to pay, as " + whyUnknown() + ".");
  }

  private String whyUnknown() {
    if (gains.stream().noneMatch(Ratio::hasInterval)) {
      return "it has too few trials";
    }
    if (gains.stream().allMatch(gain -> Double.isNaN(repeats(gain)))) {
      return "its trials did not count their words";
    }
    return "that takes a clear gain at many " + REPEATS + " and no gain at few";
  }

  /**
   * From the most repeats at which the combiner gained nothing, to the fewest above those at which
   * it clearly gained. A gain that is not clear is evidence of neither.
   */
  private Optional<String> breakEvenRange(String combiner) {
    List<Ratio> measured =
        gains(combiner).stream()
            .filter(gain -> gain.hasInterval() && !Double.isNaN(repeats(gain)))
            .toList();
    double below =
        measured.stream()
            .filter(Combiners::gainsNothing)
            .mapToDouble(this::repeats)
            .max()
            .orElse(Double.NaN);
    return measured.stream()
        .filter(Ratio::isFaster)
        .map(this::repeats)
        .filter(repeats -> repeats > below)
        .min(Comparator.naturalOrder())
        .map(above -> "between " + Ratio.rounded(below) + " and " + Ratio.rounded(above));
  }

  private static boolean gainsNothing(Ratio gain) {
    return combinesNothing(gain) || (gain.value() <= 1 && gain.speedUp().high() < SMALL_GAIN);
  }

  Optional<Section> section() {
    if (gains.isEmpty()) {
      return Optional.empty();
    }
    List<String> kinds = KINDS.stream().filter(kind -> !gains(kind).isEmpty()).toList();
    Grid grid =
        Grid.of("times as fast as none", Stream.concat(Stream.of("repeats"), kinds.stream()));
    gains.stream()
        .sorted(Comparator.comparingDouble(this::repeats))
        .collect(groupingBy(gain -> gain.reference().variant(), LinkedHashMap::new, toList()))
        .forEach(
            (none, pairs) ->
                grid.add(
                    RunView.subject(none),
                    Stream.concat(
                        Stream.of(Figures.of(repeats(pairs.get(0)))),
                        kinds.stream().map(kind -> cell(pairs, kind)))));
    String text =
        "Each combiner is compared with no combiner, under the same shuffle and with no cache. Repeats is how often the average word occurs within a map task: the tokens for each record that the better combiner leaves. At 1 there is nothing to combine.";
    return Optional.of(
        new Section("When does a combiner pay?", List.of(text), chart(), grid, List.of()));
  }

  private static String cell(List<Ratio> pairs, String combiner) {
    return pairs.stream()
        .filter(gain -> gain.variant().combiner().equals(combiner))
        .map(gain -> gain.speedUp().toString())
        .findFirst()
        .orElse("-");
  }

  private @Nullable Chart chart() {
    List<Point> points =
        gains.stream()
            .filter(gain -> !Double.isNaN(repeats(gain)))
            .map(gain -> new Point(gain.variant().combiner(), "", repeats(gain), gain.speedUp()))
            .collect(toCollection(ArrayList::new));
    DoubleSummaryStatistics range = points.stream().mapToDouble(Point::x).summaryStatistics();
    if (range.getMin() >= range.getMax()) {
      return null;
    }
    DoubleStream.of(1, range.getMax())
        .forEach(x -> points.add(new Point("no gain", "", x, Estimate.of(1))));
    return new Chart(Kind.SCATTER, REPEATS, "times as fast as no combiner", true, points);
  }
}
