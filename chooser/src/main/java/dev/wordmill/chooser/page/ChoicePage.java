package dev.wordmill.chooser.page;

import static java.util.Objects.requireNonNull;

import dev.wordmill.chooser.internal.evidence.Assessment;
import dev.wordmill.chooser.internal.evidence.Treebank;
import dev.wordmill.chooser.verdict.Choice;
import dev.wordmill.chooser.verdict.Choice.Advice;
import dev.wordmill.chooser.verdict.Verdict;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.tokenizers.WordRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays a {@link Choice} out as a page, for the browser and the terminal alike. */
public final class ChoicePage {
  private ChoicePage() {}

  /** {@code command} is the {@code count} to run. */
  public static Page of(Choice choice, String command) {
    List<Advice> languages = choice.languages();
    List<Section> sections = new ArrayList<>();
    if (!languages.isEmpty()) {
      sections.add(LanguageSections.purposes(languages));
      sections.add(LanguageSections.modelTokens(languages));
    }
    for (Advice language : languages) {
      sections.add(LanguageSections.topWords(language));
      sections.add(LanguageSections.cuts(language));
    }
    plot(choice).ifPresent(sections::add);
    choice.accuracy().stream().map(ChoicePage::accuracy).forEach(sections::add);
    sections.add(treebanks(choice));
    sections.add(costs(choice));
    sections.removeIf(
        section ->
            section.chart() == null
                && section.cuts().isEmpty()
                && (section.grid() == null || section.grid().rows().isEmpty()));
    return new Page("Which tokenizer?", findings(choice, command), sections);
  }

  /** Languages with the same verdict for the same reason share a line. */
  private static List<String> findings(Choice choice, String command) {
    List<String> findings = new ArrayList<>(choice.notes());
    Map<String, String> languages = new LinkedHashMap<>();
    for (Advice advice : choice.languages()) {
      Verdict verdict = advice.verdict();
      languages.merge(
          "use " + verdict.recommended() + ". " + verdict.reason(),
          verdict.name() + " " + LanguageSections.share(verdict),
          (a, b) -> a + ", " + b);
    }
    languages.forEach((verdict, names) -> findings.add(names + ": " + verdict));
    if (choice.languages().size() != 1) {
      findings.add(
          "For one job over all of it, use " + choice.recommended() + ". " + choice.reason());
    }
    findings.add(command);
    return findings;
  }

  /** Plots accuracy against speed, on only the gold that a verdict rests on. */
  private static Optional<Section> plot(Choice choice) {
    List<Point> points = new ArrayList<>();
    for (Assessment one : choice.tokenizers()) {
      for (Choice.Accuracy gold : choice.accuracy()) {
        Score score = gold.scores().get(one.name());
        if (gold.used() && score != null) {
          Estimate f1 = new Estimate(score.f1(), score.f1Low(), score.f1High());
          points.add(
              new Point(
                  gold.language(), one.name(), one.mbPerSecond(), f1.map(share -> 100 * share)));
        }
      }
    }
    return points.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Section.of(
                "Accuracy against speed",
                "Higher and further right is better. Speed is on the whole sample.",
                new Chart(Chart.Kind.SCATTER, "MB/s", "F1", true, points)));
  }

  private static Section accuracy(Choice.Accuracy gold) {
    Grid grid =
        Grid.of(
            "tokenizer",
            "precision",
            "recall",
            "F1",
            "95% interval",
            "top 100 found",
            "their counts off by %");
    gold.scores()
        .forEach(
            (name, score) ->
                grid.add(
                    name,
                    Figures.points(score.precision()),
                    Figures.points(score.recall()),
                    Figures.points(score.f1()),
                    Figures.points(score.f1Low()) + "–" + Figures.points(score.f1High()),
                    score.topWordsFound(),
                    Figures.points(score.topCountError())));
    return Section.of(
        "Accuracy on %s (%s)".formatted(gold.file(), gold.language()),
        gold.used()
            ? "A word is right when its span equals a gold span."
            : "No verdict rests on these figures.",
        grid);
  }

  private static Section treebanks(Choice choice) {
    List<Treebank> treebanks =
        choice.languages().stream().flatMap(advice -> advice.treebanks().stream()).toList();
    Grid grid = Grid.of("tokenizer", treebanks.stream().map(Treebank::name));
    Stream.concat(
            Stream.of(WordRules.DEFAULT_TOKENIZER),
            choice.tokenizers().stream().map(Assessment::name))
        .distinct()
        .filter(name -> !treebanks.isEmpty() && treebanks.get(0).f1().containsKey(name))
        .forEach(
            name ->
                grid.add(
                    name,
                    treebanks.stream()
                        .map(one -> Figures.points(requireNonNull(one.f1().get(name))))));
    return Section.of(
        "F1 that we measured",
        "These are treebanks, not your text, and they differ on what a word is.",
        grid);
  }

  private static Section costs(Choice choice) {
    Grid grid =
        Grid.of(
            "tokenizer",
            "MB/s",
            "start-up (s)",
            "words",
            "distinct",
            "shuffle B/MB",
            "no combiner",
            "% in long words");
    for (Assessment one : choice.tokenizers()) {
      grid.add(
          one.name(),
          Figures.of(one.mbPerSecond()),
          Figures.of(one.startupSeconds()),
          Figures.of((double) one.tokens()),
          Figures.of((double) one.distinctWords()),
          Figures.of((double) one.shuffleBytesPerMb()),
          Figures.of((double) one.shuffleBytesPerMbWithoutCombiner()),
          Figures.points(one.longWordShare()));
    }
    List<String> text =
        new ArrayList<>(
            List.of(
                "One core, a fresh JVM each. A job is faster on spaced text, where it cuts each distinct chunk once.",
                "Long words have over 48 bytes."));
    for (String name : choice.overlapping()) {
      text.add(name + " is meant for search recall, which F1 does not measure.");
    }
    if (!choice.notTimed().isEmpty()) {
      text.add(
          "Not tried, as their languages are absent: "
              + String.join(", ", choice.notTimed())
              + ".");
    }
    return new Section("Cost", text, null, grid, List.of());
  }
}
