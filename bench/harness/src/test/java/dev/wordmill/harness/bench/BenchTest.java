package dev.wordmill.harness.bench;

import static dev.wordmill.harness.Setups.local;
import static dev.wordmill.harness.Setups.withFiles;
import static dev.wordmill.harness.Setups.withTokenizers;
import static dev.wordmill.harness.Setups.withWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.harness.FakeInstall;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.results.CpuProfile;
import dev.wordmill.results.Dataset;
import dev.wordmill.results.Environment;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import dev.wordmill.results.report.ReportFiles;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.storage.PlainLocalFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole runs of a launcher that only pretends to count. */
class BenchTest {
  private static final String TWO_MODES = "combiners: [none, in-mapper]";

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();
  private final List<UserProgram> programs = new ArrayList<>();
  private FakeInstall own;

  @BeforeEach
  void install() throws IOException {
    own = FakeInstall.in(folder.resolve("own"));
    System.setProperty("wordmill.home", own.home().toString());
  }

  @AfterEach
  void uninstall() {
    System.clearProperty("wordmill.home");
  }

  private static Suite suite(String entry) throws IOException {
    return Suite.parse(
        "s",
        "{trials: 1, jobs: [{datasets: en, sizes: 1KB, tokenizers: whitespace, " + entry + "}]}");
  }

  private Bench bench(Setup setup, Path... inputs) {
    return new Bench(
        setup,
        Stream.of(inputs).map(Path::toString).toList(),
        programs,
        notes::add,
        (trial, done, total, left) -> {});
  }

  private Results run(String entry) throws Exception {
    return bench(local()).run(suite(entry), folder.resolve("run"));
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aTrialHoldsWhatItsJobReportedAndADigestOfItsCounts() throws Exception {
    Results run = run("combiners: none");

    Trial trial = run.trials().get(0);
    assertThat(trial.values())
        .contains(
            entry("mapSeconds", 3.0),
            entry("shuffleBytes", 40.0),
            entry("peakMemoryBytes", 500.0),
            entry("distinctWords", 2.0))
        .doesNotContainKey(Metric.PART_START_UP.id()); // Its job reported no parts.
    assertThat(trial.values().get("mbPerSecond"))
        .isEqualTo(2 * trial.values().get("mbPerSecondPerCore"));
    assertThat(trial.settings()).containsExactly(entry("io.file.buffer.size", "7"));
    assertThat(trial.digest()).isEqualTo(DigestUtils.sha256Hex("a\t2\nb\t1\n"));
    assertThat(Results.read(folder.resolve("run")).trials()).containsExactly(trial);
    assertThat(folder.resolve("run/results.json")).content().doesNotContain(folder.toString());
  }

  @Test
  void aTrialsPartsAddUpToTheWallTimeOfItsProcess() throws Exception {
    Files.writeString(
        own.home().resolve("stats.json"),
        """
        {"wallSeconds": 36, "counters": {"TOKENS": 3}, "partSeconds": {"startUp": 1, "read": 2,
         "tokenize": 3, "sort": 4, "combine": 5, "shuffle": 6, "reduce": 7, "write": 8}}
        """);

    Map<String, Double> values = run("combiners: none").trials().get(0).values();

    List<Double> parts = Metric.PARTS.stream().map(part -> values.get(part.id())).toList();
    assertThat(parts).endsWith(2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0);
    assertThat(parts.get(0) + 35).isCloseTo(values.get("wallSeconds"), within(1e-9));
  }

  /** Has the launcher leave samples where the profiler would. */
  private void leaveSamples() throws IOException {
    own.when(
        "count",
        "f=${JDK_JAVA_OPTIONS##*file=}; [ -z \"$f\" ] || echo 'main;Table.add 3' >\"${f%?}\"");
  }

  @Test
  void aResumedRunProfilesOnlyTheRowsThatLackAFlameGraph() throws Exception {
    leaveSamples();
    Path run = folder.resolve("run");
    Suite suite = suite(TWO_MODES);
    Results timed = bench(local()).run(suite, run);
    int calls = own.calls().size();
    int rows = timed.rows().size();

    Results profiled = bench(local()).runAndProfile(suite, run);

    assertThat(own.calls()).hasSize(calls + rows);
    assertThat(profiled.trials()).isEqualTo(timed.trials());
    assertThat(Results.read(run).profiles())
        .hasSize(rows)
        .allMatch(one -> one.topFrames().equals(List.of(new CpuProfile.Frame("Table.add", 1))));

    Path graph = run.resolve(CpuProfile.FOLDER).resolve(profiled.profiles().get(0).flameGraph());
    Files.delete(graph);
    assertThat(bench(local()).runAndProfile(suite, run).profiles()).hasSize(rows);
    assertThat(own.calls()).hasSize(calls + rows + 1);
    assertThat(graph).content().contains("Table.add");

    Files.writeString(graph, "mine");
    assertThatThrownBy(() -> bench(local()).runAndProfile(suite, run))
        .hasMessageContaining("holds something else");
  }

  @Test
  void aRowWithoutSamplesKeepsItsTrialsAndGetsNoProfile() throws Exception {
    Results run = bench(local()).runAndProfile(suite("combiners: none"), folder.resolve("run"));

    assertThat(run.problems()).isEmpty();
    assertThat(run.profiles()).isEmpty();
    assertThat(notes)
        .anyMatch(note -> note.endsWith("has no profile: the profiler took no samples"));
  }

  @Test
  void aVariantsSettingsReachItsJobAndWinOverTheUsers() throws Exception {
    Setup setup = withWords(local("io.a=1", "io.b=1"), words -> words.withLowercase(true));
    bench(setup)
        .run(
            suite(
                "combiners: hadoop, shuffles: direct, slots: 3, reducers: 2, properties: {io.b: 2}"),
            folder.resolve("run"));

    assertThat(own.calls().get(1).split(" ", -1))
        .contains(
            "--tokenizer=whitespace",
            "--lowercase",
            "--combiner=hadoop",
            "--shuffle=direct",
            "--reducers=2",
            "-Dmapreduce.local.map.tasks.maximum=3",
            "-Dwordmill.chunk-cache=false",
            "-Dio.a=1",
            "-Dio.b=2")
        .doesNotContain("-Dio.b=1");
  }

  @Test
  void variantsShareADatasetAndMustAgreeOnIt() throws Exception {
    own.when("--combiner=none", "counts='a\\t3\\n'");
    Results run = run(TWO_MODES);

    assertThat(notes).containsExactly("generating en 1000 B");
    assertThat(run.problems()).singleElement().asString().contains("gives other counts than");
  }

  @Test
  void aBaselinesEmptyWordIsCountedApartFromItsAnswer() throws Exception {
    own.when("TextbookSplit", "counts='\\t5\\n'$counts");
    Results run = run("programs: [wordmill, textbook-split]");

    assertThat(run.problems()).isEmpty();
    assertThat(run.rows())
        .extracting(row -> row.variant().program(), row -> row.median(Metric.EMPTY_WORDS))
        .containsExactly(tuple("wordmill", 0.0), tuple("textbook-split", 5.0));
  }

  @Test
  void aFailureIsToldToTheUserOnceAndStoredOnlyByItsStatus() throws Exception {
    own.when("count", "echo 'wordmill: cannot read merger.txt' >&2; exit 3");

    assertThat(run("combiners: none").trials())
        .extracting(Trial::status, Trial::message)
        .containsExactly(tuple(Trial.Status.FAILED, "exit status 3"));
    assertThat(notes).filteredOn(note -> note.contains("merger.txt")).hasSize(1);
    assertThat(folder.resolve("run/results.json")).content().doesNotContain("merger");
  }

  @Test
  void theSameCommandRunsOnlyTheFailedTrialsAgain() throws Exception {
    own.when("--combiner=none", "exit 1");
    Trial good = run(TWO_MODES).rows().get(0).trials().get(0);
    own.when("nothing", "");

    Results resumed = run(TWO_MODES);
    assertThat(resumed.trials()).hasSize(2).startsWith(good);
    assertThat(resumed.problems()).isEmpty();
    assertThat(resumed.retriedTrials()).isEqualTo(1);

    List<String> calls = own.calls();
    assertThat(run(TWO_MODES).trials()).isEqualTo(resumed.trials());
    assertThat(own.calls()).isEqualTo(calls);
  }

  @Test
  void aRunIsNeitherResumedNorReproducedOnOtherData() throws Exception {
    Path text = file("in.txt", "one");
    Results first = bench(local(), text).run(suite(TWO_MODES), folder.resolve("run"));
    assertThat(first.datasets())
        .extracting(Dataset::name, Dataset::sha256)
        .containsExactly(tuple("input", DigestUtils.sha256Hex("one")));

    file("in.txt", "two");
    assertThatThrownBy(() -> bench(local(), text).run(suite(TWO_MODES), folder.resolve("run")))
        .hasMessageContaining("cannot be resumed [other data]");
    assertThatThrownBy(() -> bench(local(), text).reproduce(first, folder.resolve("again")))
        .hasMessageStartingWith("the data differ");
  }

  @Test
  void aReproductionTakesTheRunsOwnOptionsAndNoticesOtherCounts() throws Exception {
    Results first =
        bench(withWords(local(), words -> words.withLowercase(true)))
            .run(suite("combiners: none"), folder.resolve("run"));
    assertThat(Rerun.problems(first, bench(local()).reproduce(first, folder.resolve("same"))))
        .isEmpty();
    assertThat(own.calls()).hasSize(4).allMatch(call -> call.contains("--lowercase"));

    own.when("count", "counts='a\\t3\\n'");
    assertThat(Rerun.problems(first, bench(local()).reproduce(first, folder.resolve("other"))))
        .singleElement()
        .asString()
        .endsWith("gives other counts in the two runs");
  }

  @Test
  void aReproductionRefusesWhatTheRunDidNotHave() throws Exception {
    Results first = run("combiners: none");
    Path list = file("stop.txt", "the");
    Path again = folder.resolve("again");

    assertThatThrownBy(() -> bench(withTokenizers(local(), "icu")).reproduce(first, again))
        .hasMessageContaining("own tokenizers, whitespace");
    assertThatThrownBy(
            () ->
                bench(withWords(local(), words -> words.withLowercase(true)))
                    .reproduce(first, again))
        .hasMessageContaining("own word options");
    assertThatThrownBy(() -> bench(withFiles(local(), "--stopwords", list)).reproduce(first, again))
        .hasMessageEndingWith("word lists; give none");
    assertThatThrownBy(() -> bench(local(), list).reproduce(first, again))
        .hasMessageEndingWith("leave out --input");
    assertThatThrownBy(
            () -> Rerun.checkApart(folder.resolve("run/results.json"), folder.resolve("run")))
        .hasMessageEndingWith("name a new folder");
    assertThat(again).doesNotExist();
  }

  @Test
  void storedSettingsCannotMakeAReproductionDoMoreThanCutWords() throws Exception {
    Results edited = run("combiners: none");
    ((ObjectNode) edited.settings())
        .setAll((ObjectNode) StoredSettings.toTree(JobOptions.BLANK.withReducers(9)));
    assertThatThrownBy(() -> bench(local()).reproduce(edited, folder.resolve("again")))
        .hasMessageEndingWith("one is not an input or word option");
  }

  @Test
  void anotherBuildIsTimedInEveryModeButItsTokenizersVersionsAreNotKnown() throws Exception {
    FakeInstall other = FakeInstall.in(folder.resolve("other"));
    List<Results> runs =
        bench(local())
            .against(other.install(), suite("shuffles: [hadoop, direct]"), folder.resolve("run"));
    assertThat(runs)
        .hasSize(2)
        .allSatisfy(
            run ->
                assertThat(run.rows())
                    .extracting(row -> row.variant().mode())
                    .containsExactly("in-mapper + cache", "in-mapper + cache + direct"));
    assertThat(other.calls()).as("a warm-up and two trials").hasSize(3);
    assertThat(Results.read(folder.resolve("run/against")).environment().facts())
        .containsEntry("tokenizer whitespace", Environment.UNKNOWN);
  }

  /** Release 0.2.0 has the class that {@code fs.file.impl} names in another package. */
  @Test
  void aFileSystemClassThatMovedIsNoDifferenceBetweenTwoBuilds() throws Exception {
    FakeInstall released = FakeInstall.in(folder.resolve("released"));
    released.reportSetting("fs.file.impl", "dev.wordmill.job.internal.output.PlainLocalFileSystem");
    own.reportSetting("fs.file.impl", PlainLocalFileSystem.class.getName());
    List<Results> runs =
        bench(local()).against(released.install(), suite("combiners: none"), folder.resolve("run"));
    Results before = runs.get(1);
    assertThat(before.trials().get(0).settings())
        .isNotEqualTo(runs.get(0).trials().get(0).settings());
    assertThat(Comparison.of(before, runs.get(0), 10).environment()).isEmpty();
    assertThat(before.differences(bench(local()).reproduce(before, folder.resolve("again"))))
        .isEmpty();
    assertThat(runs)
        .allSatisfy(
            run ->
                assertThat(ReportFiles.claim(folder.resolve("page")).write(run).markdown())
                    .contains("| fs.file.impl | PlainLocalFileSystem |"));
  }

  @Test
  void aUsersProgramIsCheckedAgainstTheTokenizersIfItWritesCounts() throws Exception {
    programs.add(
        UserProgram.Command.parse(
            "unsorted=ls {input}; printf 'b\\t1\\r\\na\\t2\\r\\n' > {output}"));
    programs.add(
        UserProgram.Command.parse(
            "parts=ls {input}; mkdir {output}; cd {output}; echo x > _LOG; printf 'b\\t1\\n' > p0; printf 'a\\t2\\n' > p1"));
    programs.add(UserProgram.Command.parse("wrong=ls {input}; printf 'a\\t3\\n' > {output}"));
    programs.add(UserProgram.Command.parse("prose=ls {input} > {output} # secret"));
    programs.add(UserProgram.Command.parse("silent=ls {input}"));
    Results run = run("combiners: none");
    assertThat(run.problems()).isEmpty();
    assertThat(run.rows())
        .filteredOn(row -> row.variant().byOwnProgram())
        .extracting(row -> row.variant().program(), row -> row.isChecked(), run::tokenizersMatching)
        .containsOnly(
            tuple("unsorted", true, List.of("whitespace")),
            tuple("parts", true, List.of("whitespace")),
            tuple("wrong", true, List.of()),
            tuple("prose", false, List.of()),
            tuple("silent", false, List.of()));
    assertThat(folder.resolve("run/results.json")).content().doesNotContain("secret", "printf");
  }

  @Test
  void aPipelineThatBreaksBeforeItsLastCommandIsNotTimed() throws Exception {
    programs.add(UserProgram.Command.parse("pipe=cat {input}/missing | sort > {output}"));
    assertThat(run("combiners: none").problems())
        .singleElement()
        .asString()
        .endsWith("pipe failed: it wrote no output");
    assertThat(notes).anyMatch(note -> note.contains("missing"));
  }

  @Test
  void aProgramGetsCopiesOfTheDataFilesAloneInAnyQuotes() throws Exception {
    Path data = Files.createDirectory(folder.resolve("my $(data)"));
    Path text = Files.writeString(data.resolve("a b;.txt"), "one");
    Files.writeString(data.resolve("_SUCCESS"), "marker");
    Path seen = folder.resolve("seen");
    programs.add(
        UserProgram.Command.parse(
            "p=test ! -e {output} && { cat {input}/* \"{input}\"/* '{input}'/*; ls {input} | wc -l; } > "
                + seen
                + "; for f in {input}/*; do printf two > $f; done; echo done > {output}"));
    bench(local(), data).run(suite("combiners: none"), folder.resolve("run"));
    assertThat(seen).content().matches("oneoneone *1\n");
    assertThat(text).hasContent("one");
  }

  @Test
  void aReproductionAsksForTheProgramsAgain() throws Exception {
    programs.add(UserProgram.Command.parse("mine=ls {input}"));
    Results first = run("combiners: none");
    assertThat(bench(local()).reproduce(first, folder.resolve("two")).rows()).hasSize(2);
    programs.set(0, UserProgram.Command.parse("mine=ls -l {input}"));
    assertThatThrownBy(() -> run("combiners: none"))
        .hasMessageContaining("cannot be resumed [programs");
    programs.clear();
    assertThatThrownBy(() -> bench(local()).reproduce(first, folder.resolve("three")))
        .hasMessageEndingWith("--program mine=...");
  }

  @ParameterizedTest
  @CsvSource({
    "ls {input}, NAME=",
    "a b=ls {input}, letters",
    "DuckDB=ls {input}, built-in",
    "mine=ls, no {input}"
  })
  void aWrongProgramIsRefused(String option, String message) {
    assertThatThrownBy(() -> UserProgram.Command.parse(option)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "combiners: [none, in-mapper]|none;in-mapper + cache + direct;in-mapper;in-mapper + cache",
        "combiners: [none, in-mapper], chunkCache: true|none;in-mapper + cache + direct",
        "combiners: [none, hadoop]|none;hadoop",
        "combiners: in-mapper|in-mapper + cache + direct"
      })
  void aSuiteThatComparesCombinersGetsItsControls(String entry, String modes) throws Exception {
    Suite suite = Suite.load(file("s.yaml", "jobs: {datasets: en, " + entry + "}").toString());
    DryRun run = bench(local()).dryRun(suite, false);
    assertThat(run.rows()).extracting(Variant::mode).containsExactly(modes.split(";", -1));
    assertThat(run.trials()).isEqualTo(5 * run.rows().size());
    assertThat(own.calls()).isEmpty();
  }

  @Test
  void aPatternThatNoTokenizerTakesIsRefused() {
    assertThatThrownBy(
            () ->
                bench(withWords(local(), words -> words.withPattern(",")))
                    .run(suite(TWO_MODES), folder.resolve("run")))
        .hasMessageContaining("none of these tokenizers takes --pattern");
  }
}
