package dev.wordmill.results.report;

import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A run as a page: the question and its answer, the evidence, and how it was measured. */
public final class Report {
  private static final String ROWS =
      "A row names its tokenizer and its combiner. \"cache\" cuts each distinct chunk of text only once, and \"direct\" is Wordmill's own shuffle. Brackets hold 95% intervals, and * marks a row that is over a third start-up.";

  private static final String DETAILS =
      "Per core, MB/s is divided by the map slots, or on a cluster by its nodes. On a cluster, CPU time is the tasks', and peak memory is the largest map task's.";

  private static final String SETTINGS =
      "These properties were not at Hadoop's defaults. The tuned baselines and DuckDB get Wordmill's JVM flags and a class-data archive. DuckDB's time includes starting that JVM and its driver.";

  private static final String DATASETS =
      "To repeat this run, give its folder to \"wordmill reproduce\". A dataset called input is the author's own: get it from them, and name it with --input.";

  private static final String NO_SETTINGS =
      "This run did not record the settings that its jobs ran with. Those under Environment are from before Wordmill tuned its own jobs; baselines had neither that tuning nor its JVM flags.";

  /** More profiles than this go to the appendix. */
  private static final int MOST_OPEN_PROFILES = 12;

  private Report() {}

  /** The flame graphs' addresses are given by their file names. */
  static Page page(Results run, Map<String, String> flameGraphs) {
    RunView view = new RunView(run);
    Combiners combiners = new Combiners(view);
    OtherPrograms others = new OtherPrograms(view);
    List<String> alerts =
        Stream.concat(run.problems().stream(), Warnings.ofMachine(run).stream()).toList();
    List<String> warnings =
        Warnings.of(run).stream().filter(line -> !alerts.contains(line)).toList();
    List<Section> sections = new ArrayList<>();
    List<Section> appendix = new ArrayList<>();
    if (!warnings.isEmpty()) {
      sections.add(Section.of("Warnings", warnings));
    }
    if (!view.rows().isEmpty()) {
      Row reference = view.reference(view.main().get(0));
      List<Row> explained = explained(view);
      List<Ratio> gains =
          Combiners.KINDS.stream().flatMap(kind -> combiners.mainGain(kind).stream()).toList();
      sections.add(
          Section.of(
              "Every row on " + reference.variant().input(),
              "Ratios are against the row \"" + reference.variant().setup() + "\". " + ROWS,
              RunTables.ratios(view, view.main(), Variant::setup, true)));
      WhySections.chart(
              "Where does the time go on " + reference.variant().input() + "?",
              explained,
              Variant::setup,
              gains)
          .ifPresent(sections::add);
      combiners.section().ifPresent(sections::add);
      others.section().ifPresent(sections::add);
      SpeedSections.shortcuts(view).ifPresent(sections::add);
      List<Section> rates = SpeedSections.steadyRates(view);
      rates.stream().limit(1).forEach(sections::add);
      rates.stream().skip(1).forEach(appendix::add);
      appendix.addAll(otherRows(view, explained));
    }
    if (!run.micro().isEmpty()) {
      sections.add(
          Section.of(
              "Every benchmark",
              "Brackets hold 95% intervals. A ratio is against the first row of the same benchmark and language.",
              RunTables.micro(run)));
    }
    WhySections.profiles(run, flameGraphs)
        .ifPresent((run.profiles().size() > MOST_OPEN_PROFILES ? appendix : sections)::add);
    sections.add(Method.section(run));
    appendix.addAll(records(run));
    return new Page(
        "Wordmill benchmark: " + run.name(),
        run.description(),
        alerts,
        Answer.of(view, combiners, others),
        SpeedSections.overview(view).orElse(null),
        sections,
        appendix);
  }

  /** The sentence that all trials succeeded and agree, or nothing if they did not. */
  public static Optional<String> checked(Results run) {
    return Method.checked(run);
  }

  /** The main input's rows whose parts are shown first: all, or of many only one tokenizer's. */
  private static List<Row> explained(RunView view) {
    List<Row> ours = RunView.ours(view.main());
    List<Row> like = ours.stream().filter(view::isLikeItsReference).toList();
    return like.size() > 2 ? like : ours;
  }

  private static List<Section> otherRows(RunView view, List<Row> explained) {
    List<Section> sections = new ArrayList<>();
    List<Row> elsewhere = view.rows().stream().filter(row -> !view.isMain(row)).toList();
    if (!elsewhere.isEmpty()) {
      sections.add(
          Section.of(
              "Every row on the other inputs",
              "Each input has its own reference row.",
              RunTables.ratios(view, elsewhere, Variant::toString, true)));
    }
    List<Row> rest = view.rows().stream().filter(row -> !explained.contains(row)).toList();
    WhySections.chart("Where the time goes in the other rows", rest, Variant::toString, List.of())
        .ifPresent(sections::add);
    sections.add(Section.of("CPU, memory and shuffle", DETAILS, RunTables.details(view.rows())));
    Grid settings = RunTables.settings(view.run());
    sections.add(
        settings.rows().isEmpty()
            ? Section.of("Settings", List.of(NO_SETTINGS))
            : Section.of("Settings", SETTINGS, settings));
    return sections;
  }

  private static List<Section> records(Results run) {
    Grid datasets = Grid.of("dataset", "bytes", "SHA-256");
    run.datasets().forEach(data -> datasets.add(data.name(), data.bytes(), data.sha256()));
    return List.of(
        Section.of("Datasets", DATASETS, datasets),
        new Section("Environment", List.of(), null, RunTables.environment(run), List.of()));
  }
}
