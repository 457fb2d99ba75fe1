package dev.wordmill.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.results.CpuProfile;
import dev.wordmill.results.Results;
import dev.wordmill.results.Runs;
import dev.wordmill.results.Trial;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  private static final String NAME = "=<script>document.title='ran'</script>日本語";

  @TempDir Path folder;

  private void report() throws IOException {
    ReportFiles.claim(folder).write(Runs.simulated(new Random(1), NAME, 3, 0, 4, 1));
  }

  @Test
  void namesStayTextAndFindingsComeFirst() throws IOException {
    report();
    assertThat(folder.resolve("report.md"))
        .content(UTF_8)
        .doesNotContain("<script")
        .containsSubsequence(
            "makes the job 4 times as fast.", "](report-chart-1.svg)", "1 (reference)");
    for (String name : List.of("report.html", "report-chart-1.svg")) {
      assertThat(folder.resolve(name)).content(UTF_8).contains("<svg").doesNotContain("<script");
    }
    assertThat(folder.resolve("results.csv")).content(UTF_8).contains("\"'" + NAME).hasLineCount(7);
  }

  @ParameterizedTest
  @CsvSource({
    "3, 2, 1, [0-9] times as fast\\.$",
    "2, 2, 1, from too few trials",
    "3, 1, 0.94, no clear difference",
  })
  void aFindingClaimsNoMoreThanItsInterval(int trials, double none, double with, String finding)
      throws IOException {
    assertThat(
            Report.page(Runs.simulated(new Random(1), "d", trials, 0.05, none, with), Map.of())
                .findings())
        .anyMatch(Pattern.compile(finding).asPredicate());
  }

  @Test
  void tokenizersThatAreLevelAreSaidToBe() throws IOException {
    Results run = Runs.simulated(new Random(1), "d", 3, 0, 9, 1, 9, 1);
    assertThat(Report.page(run, Map.of()).markdown())
        .contains("as with the slowest, t1 (no clear difference).");
  }

  @Test
  void aDigestIsNoFormula() throws IOException {
    Results run = Runs.simulated(new Random(1), "d", 1, 0, 1);
    Trial trial = run.trials().get(0);
    String csv =
        Csv.of(
            run.with(
                List.of(
                    new Trial(
                        trial.variant(),
                        1,
                        trial.status(),
                        "",
                        trial.values(),
                        Map.of(),
                        Map.of(),
                        "=1+1"))));
    assertThat(csv).contains("'=1+1");
  }

  @Test
  void markdownShowsCutsAsText() {
    Section.Cut cut =
        new Section.Cut(
            "icu", List.of(new Section.Word("~a~", true), new Section.Word("$b$", false)));
    Section cuts = new Section("Cuts", List.of(), null, null, List.of(List.of(cut)));
    assertThat(new Page("p", List.of(), List.of(cuts)).markdown())
        .endsWith("| tokenizer | cut |\n|---|---|\n| icu | \\~a\\~\\|\\$b\\$ |\n");
  }

  @Test
  void theLocaleChangesNothing() throws IOException {
    report();
    String expected = Files.readString(folder.resolve("report.md"));
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        report();
        assertThat(Files.readString(folder.resolve("report.md"))).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void thePublishedRunHasAShortReport() throws IOException {
    Page page = ReportFiles.claim(folder).write(Results.read(Path.of("published")));
    assertThat(page.findings()).hasSizeBetween(1, 5);
    assertThat(
            Files.readAllLines(folder.resolve("report.md")).stream()
                .filter(line -> !line.startsWith("|"))
                .flatMap(Pattern.compile(" ")::splitAsStream)
                .filter(word -> !word.isEmpty()))
        .hasSizeLessThanOrEqualTo(900);
  }

  @Test
  void aFlameGraphIsLinkedFromWhereverTheReportIsIfItExists() throws IOException {
    Results timed = Runs.simulated(new Random(1), "d", 3, 0, 4, 1);
    List<CpuProfile.Frame> frames = List.of(new CpuProfile.Frame("Sort.<init>", 0.25));
    Results run =
        timed.withProfiles(
            List.of(
                new CpuProfile(timed.rows().get(0).variant(), "kept.html", frames),
                new CpuProfile(timed.rows().get(1).variant(), "lost.html", List.of())));
    Path runFolder = folder.resolve("run #1");
    Files.createFile(Files.createDirectories(runFolder.resolve("profiles")).resolve("kept.html"));
    assertThat(ReportFiles.claim(runFolder).write(run).markdown())
        .contains("(<profiles/kept.html>) | 25.0% Sort.&lt;init> |")
        .doesNotContain("lost.html");
    ReportFiles.claim(folder.resolve("out")).write(run, runFolder);
    assertThat(folder.resolve("out/report.html"))
        .content(UTF_8)
        .contains("href=\"../run%20%231/profiles/kept.html\"");
  }

  @Test
  void aProgramOfTheSuiteThatDidNotRunIsNamed() {
    Results run = Runs.simulated(new Random(1), "d", 3, 0, 4, 1);
    ((ObjectNode) run.suite())
        .putArray("jobs")
        .addObject()
        .putArray("programs")
        .add("wordmill")
        .add("duckdb");
    assertThat(Report.page(run, Map.of()).markdown())
        .contains("also names duckdb, which could not take part");
  }
}
