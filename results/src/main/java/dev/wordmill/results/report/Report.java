package dev.wordmill.results.report;

import static java.util.stream.Collectors.joining;

import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A run as a page: a few findings, the grid of tokenizers and modes, and then the evidence. */
public final class Report {
  private static final String MODES =
      "MB/s of whole processes; * marks a row that is over a third start-up. Each column adds one thing. \"cache\" cuts each distinct chunk of text only once. \"direct\" is Wordmill's shuffle; the other columns use Hadoop's own.";

  private static final String METHOD =
      "Medians, with 95% intervals for wall time. Each trial is a fresh process. MB/s is the input's stored bytes (1 MB = 10^6) divided by that process's wall time, start-up included. Steady MB/s and the fixed cost are the slope and the start of the line through two sizes; they are left out if there is one size, or if the larger is not clearly slower. * marks a row that is over a third start-up. \"+ direct\" marks Wordmill's shuffle; the other rows use Hadoop's own. Ratios in the findings are of geometric means.";

  private static final String DETAILS =
      "Per core, MB/s is divided by the map slots, or on a cluster by its nodes. On a cluster, CPU time is the tasks' without the application master's, and peak memory is the largest map task's.";

  private static final String SETTINGS =
      "The properties that were not at Hadoop's defaults, as the jobs ran with them. The tuned baselines and DuckDB start through Wordmill's launcher, with its JVM flags and a class-data archive of their own. DuckDB's time includes starting that JVM and its driver.";

  private static final String DATASETS =
      "To repeat this run, give its folder to \"wordmill reproduce\". Generated text is made again from its recipe in results.json. A dataset called input is the author's own: get it from them, and name it with --input.";

  private static final String NO_SETTINGS =
      "This run did not record the settings that its jobs ran with. Those under Environment are from before Wordmill tuned its own jobs; baselines had neither that tuning nor its JVM flags.";

  private Report() {}

  /** The findings, charts and tables. */
  static Page page(Results run) {
    RunView view = RunView.of(run);
    Findings findings = new Findings(view);
    List<String> lead = new ArrayList<>(run.problems());
    lead.addAll(findings.headlines());
    if (!Warnings.ofMachine(run).isEmpty()) {
      lead.add("The machine was disturbed, so these times may be wrong; see the warnings.");
    }
    RunCharts charts = new RunCharts(view);
    List<Section> sections = new ArrayList<>();
    String main = view.mainInput();
    if (!main.isEmpty()) {
      sections.add(Section.of("Tokenizers and combiners on " + main, MODES, RunTables.modes(view)));
      sections.addAll(charts.throughput());
    }
    addText(sections, "Warnings", Warnings.of(run));
    addText(
        sections,
        "More findings",
        Stream.of(checked(run).stream(), leftOut(run), findings.others().stream())
            .flatMap(lines -> lines)
            .toList());
    sections.addAll(charts.others());
    if (!view.rows().isEmpty()) {
      sections.add(Section.of("Jobs", METHOD, RunTables.jobs(run)));
      sections.add(Section.of("Jobs in detail", DETAILS, RunTables.details(view.rows())));
      Grid settings = RunTables.settings(run);
      sections.add(
          settings.rows().isEmpty()
              ? Section.of("Settings", List.of(NO_SETTINGS))
              : Section.of("Settings", SETTINGS, settings));
    }
    if (!run.micro().isEmpty()) {
      sections.add(
          Section.of(
              "JMH",
              "MB of UTF-8 text a second, on one thread: the median of the forks.",
              RunTables.micro(run)));
    }
    Grid datasets = Grid.of("dataset", "bytes", "SHA-256");
    run.datasets().forEach(data -> datasets.add(data.name(), data.bytes(), data.sha256()));
    sections.add(Section.of("Datasets", DATASETS, datasets));
    sections.add(
        Section.of(
            "Environment",
            run.options().isEmpty()
                ? "The input and word options were the defaults."
                : "Every trial had these options: " + String.join(", ", run.options()) + ".",
            RunTables.environment(run)));
    return new Page(
        "Wordmill benchmark: " + run.name(),
        lead.isEmpty() ? checked(run).stream().toList() : lead,
        sections);
  }

  /** The sentence that all trials succeeded and agree, or nothing if they did not. */
  public static Optional<String> checked(Results run) {
    if (!run.problems().isEmpty() || run.trials().isEmpty()) {
      return Optional.empty();
    }
    List<Variant> variants = run.rows().stream().map(Row::variant).toList();
    List<String> asked = variants.stream().filter(Variant::byWordmill).map(run::question).toList();
    String unchecked =
        variants.stream()
            .filter(variant -> !asked.contains(run.question(variant)))
            .map(
                variant ->
                    " No Wordmill row has the words of %s, which cuts as %s does, so nothing checks its answer."
                        .formatted(variant.program(), variant.tokenizer()))
            .distinct()
            .collect(joining());
    return Optional.of(
        "All "
            + run.trials().size()
            + " trials succeeded, and those with the same input and tokenizer agree."
            + unchecked);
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

  private static void addText(List<Section> sections, String title, List<String> text) {
    if (!text.isEmpty()) {
      sections.add(Section.of(title, text));
    }
  }
}
