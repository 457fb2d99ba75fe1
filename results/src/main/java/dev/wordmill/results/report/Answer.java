package dev.wordmill.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The few sentences that a report leads with. A loss is never dropped to make room for a win. */
final class Answer {
  private static final int MOST_SENTENCES = 5;
  private static final int MOST_OWN_PROGRAMS = 2;

  private record Claim(String sentence, boolean isLoss) {}

  private final RunView view;

  /** In the order in which they are read, which is also that of their weight. */
  private final List<Claim> claims = new ArrayList<>();

  private Answer(RunView view) {
    this.view = view;
  }

  static List<String> of(RunView view, Combiners combiners, OtherPrograms others) {
    Answer answer = new Answer(view);
    others.byProgram(true).stream().limit(MOST_OWN_PROGRAMS).forEach(answer::program);
    answer.combiners(combiners);
    others.byProgram(false).stream().limit(1).forEach(answer::program);
    answer.tokenizers();
    answer.fastestRow(combiners);
    answer.micro();
    List<Claim> kept =
        answer.claims.stream()
            .sorted(Comparator.comparing(claim -> !claim.isLoss()))
            .limit(MOST_SENTENCES)
            .toList();
    return answer.claims.stream().filter(kept::contains).map(Claim::sentence).toList();
  }

  private void say(String sentence, boolean isLoss) {
    claims.add(new Claim(sentence, isLoss));
  }

  private void combiners(Combiners combiners) {
    List<Ratio> gains =
        Combiners.KINDS.stream().flatMap(kind -> combiners.mainGain(kind).stream()).toList();
    for (Ratio gain :
        Stream.concat(gains.stream(), combiners.worstLoss().stream()).distinct().toList()) {
      Variant variant = gain.variant();
      say(
          "On %s with %s, %s %s."
              .formatted(
                  variant.input(),
                  variant.tokenizer() + variant.tuning(),
                  Combiners.name(variant.combiner()),
                  Combiners.combinesNothing(gain) && !gain.isSlower()
                      ? "has nothing to combine"
                      : "makes the job "
                          + (gain.isSlower() ? "slower, at " : "")
                          + gain.words()
                          + gain.doubt()),
          gain.isSlower());
    }
    combiners.breakEven().ifPresent(sentence -> say(sentence, false));
    Combiners.KINDS.stream()
        .filter(combiners::lacksControl)
        .forEach(
            kind ->
                say(
                    "This run cannot say what %s buys, as no two rows differ in that alone."
                        .formatted(Combiners.name(kind)),
                    false));
  }

  /** Wordmill's worst showing against one program, and its best if only that is a win. */
  private void program(List<Ratio> worstFirst) {
    Ratio worst = worstFirst.get(0);
    Ratio best = worstFirst.get(worstFirst.size() - 1);
    Row other = worst.reference();
    String counts =
        other.digest().equals(worst.row().digest())
            ? ""
            : other.isChecked() ? ", whose counts differ," : ", whose output is unchecked,";
    String win =
        best.isFaster() && !worst.isFaster()
            ? ", but %s on %s".formatted(best.words(), best.variant().input())
            : "";
    say(
        "Wordmill at its fastest is %s as %s%s on %s%s%s."
            .formatted(
                worst.words(),
                other.variant().program(),
                counts,
                other.variant().input(),
                worst.doubt(),
                win),
        worst.value() < 1);
  }

  /** The spread of the tokenizers, in the fastest mode that has several. */
  private void tokenizers() {
    RunView.ours(view.main()).stream()
        .sorted(Comparator.comparingDouble(row -> row.median(Metric.WALL)))
        .collect(
            groupingBy(
                row -> row.variant().mode() + row.variant().tuning(), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .filter(rows -> rows.size() > 1)
        .findFirst()
        .map(rows -> Ratio.of(rows.get(0), rows.get(rows.size() - 1)))
        .ifPresent(
            ratio ->
                say(
                    "On %s, the job is %s with the fastest tokenizer, %s, as with the slowest, %s%s."
                        .formatted(
                            ratio.variant().input(),
                            ratio.words(),
                            ratio.variant().tokenizer(),
                            ratio.reference().variant().tokenizer(),
                            ratio.doubt()),
                    false));
  }

  /** Answers suites that vary something else, such as a property. */
  private void fastestRow(Combiners combiners) {
    List<Row> ours = RunView.ours(view.main());
    Row fastest = RunView.fastest((ours.isEmpty() ? view.main() : ours).stream()).orElse(null);
    if (fastest == null) {
      return;
    }
    Ratio ratio = view.ratio(fastest);
    Variant variant = fastest.variant();
    Variant reference = ratio.reference().variant();
    boolean said =
        combiners.gains(variant.combiner()).contains(ratio)
            || (variant.byWordmill()
                && (variant.mode() + variant.tuning())
                    .equals(reference.mode() + reference.tuning()));
    if (!said && !variant.equals(reference)) {
      say(
          "On %s, the row \"%s\" is %s as \"%s\"%s."
              .formatted(
                  variant.input(),
                  variant.setup(),
                  ratio.words(),
                  reference.setup(),
                  ratio.doubt()),
          false);
    } else if (claims.isEmpty()) {
      say(
          "On %s, the %s row, \"%s\", takes %s."
              .formatted(
                  variant.input(),
                  view.main().size() == 1 ? "only" : "fastest",
                  variant.setup(),
                  Figures.time(fastest.median(Metric.WALL))),
          false);
    }
  }

  private void micro() {
    view.run().micro().stream()
        .filter(row -> row.benchmark().equals("tokenizer"))
        .collect(
            toMap(
                MicroResult::language,
                row -> row,
                (a, b) -> a.speed().value() > b.speed().value() ? a : b,
                TreeMap::new))
        .forEach(
            (language, row) ->
                say(
                    "On %s, the fastest tokenizer is %s, at %s MB/s."
                        .formatted(language, row.subject(), Figures.of(row.speed().value())),
                    false));
  }
}
