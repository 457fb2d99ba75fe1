package dev.wordmill.results.report;

import static java.util.stream.Collectors.joining;

import dev.wordmill.results.Environment;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Section;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a run was made and checked, in words that can be pasted into a paper. */
final class Method {
  private Method() {}

  static Section section(Results run) {
    List<String> text = new ArrayList<>();
    text.add(machine(run) + " " + (run.trials().isEmpty() ? forks(run) : trials(run)));
    text.add(
        run.options().isEmpty()
            ? "The input and word options were the defaults."
            : "Every trial had these options: " + String.join(", ", run.options()) + ".");
    Stream.of(checked(run).stream(), emptyWords(run), leftOut(run))
        .flatMap(lines -> lines)
        .forEach(text::add);
    return Section.of(
        "Method", List.of(text.get(0), String.join(" ", text.subList(1, text.size()))));
  }

  private static String machine(Results run) {
    Environment environment = run.environment();
    UnaryOperator<String> fact =
        name -> RunTables.fact(environment.facts().getOrDefault(name, Environment.UNKNOWN));
    return "We measured Wordmill %s (commit %s) with Hadoop %s, %s. The machine had %s cores (%s) and %s of memory, and ran %s with %s."
        .formatted(
            fact.apply("wordmill"),
            fact.apply("commit"),
            fact.apply("hadoop"),
            environment.ranLocally()
                ? "on one machine"
                : "from a client of a cluster (nodes: " + fact.apply("nodes") + ")",
            fact.apply("cores"),
            fact.apply("cpu"),
            fact.apply("memory"),
            fact.apply("os"),
            fact.apply("jvm"));
  }

  private static String trials(Results run) {
    boolean generated = run.datasets().stream().noneMatch(data -> data.manifest().isEmpty());
    return (generated
            ? "The inputs were generated text, made from seeded recipes."
            : "The input was our own data.")
        + " Trials ran in rounds, each in a seeded random order, and each trial was a fresh process. Each configuration had "
        + count(run.rows().stream().mapToInt(row -> row.trials().size()), "trial")
        + ". Times are medians of wall time, start-up included, and 1 MB is 1,000,000 stored bytes."
        + " Ratios are of geometric mean times, with Welch's 95% interval on the logarithms, not corrected for the number of comparisons."
        + " A median's 95% interval is from order statistics for six trials or more, and Student's for three to five.";
  }

  private static String forks(Results run) {
    return run.micro().isEmpty()
        ? "No trial has finished."
        : "JMH ran each benchmark on one thread, in "
            + count(run.micro().stream().mapToInt(row -> row.mbPerSecond().size()), "fork")
            + ". Speeds are medians of the forks, in MB of UTF-8 text a second.";
  }

  private static String count(IntStream counts, String noun) {
    IntSummaryStatistics range = counts.summaryStatistics();
    int most = Math.max(0, range.getMax());
    return (range.getMin() < most ? range.getMin() + " to " : "")
        + most
        + " "
        + noun
        + (most == 1 ? "" : "s");
  }

  /** The sentence that all trials succeeded and agree, or nothing if they did not. */
  static Optional<String> checked(Results run) {
    if (!run.problems().isEmpty() || run.trials().isEmpty()) {
      return Optional.empty();
    }
    List<Variant> variants = run.rows().stream().map(Row::variant).toList();
    List<String> asked = variants.stream().filter(Variant::byWordmill).map(run::question).toList();
    String unchecked =
        variants.stream()
            .filter(variant -> !variant.byOwnProgram() && !asked.contains(run.question(variant)))
            .map(Variant::program)
            .distinct()
            .collect(joining(", "));
    return Optional.of(
        "All "
            + run.trials().size()
            + " trials succeeded, and those with the same input and tokenizer agree."
            + (unchecked.isEmpty()
                ? ""
                : " Some answers of "
                    + unchecked
                    + " are not checked, as no Wordmill row has the same input and words."));
  }

  private static Stream<String> emptyWords(Results run) {
    return run.rows().stream()
        .filter(row -> row.median(Metric.EMPTY_WORDS) > 0)
        .map(
            row ->
                "The program "
                    + row.variant().program()
                    + " counts the empty word, which the check leaves out.")
        .distinct();
  }

  /** Names the programs that a finished run's suite asks for, and that have no trial. */
  private static Stream<String> leftOut(Results run) {
    Set<String> programs = new TreeSet<>();
    run.suite()
        .findValues("programs")
        .forEach(list -> list.forEach(name -> programs.add(name.asText())));
    run.rows().forEach(row -> programs.remove(row.variant().program()));
    return programs.isEmpty() || !run.problems().isEmpty()
        ? Stream.empty()
        : Stream.of(
            "The suite also names %s, which could not take part in this run."
                .formatted(String.join(", ", programs)));
  }
}
