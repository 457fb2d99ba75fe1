package dev.wordmill.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.results.Results;
import dev.wordmill.results.Runs;
import dev.wordmill.results.Trial;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        .contains("combiner is 4 times as fast, and leaves 25% of the shuffle");
    assertThat(folder.resolve("results.csv")).content(UTF_8).contains("\"'" + NAME).hasLineCount(7);
  }

  @ParameterizedTest
  @CsvSource({
    "3, 2, 1, \\) times as fast. and",
    "2, 2, 1, from too few trials",
    "3, 1, 0.94, no clear difference",
  })
  void aFindingClaimsNoMoreThanItsInterval(int trials, double none, double with, String finding)
      throws IOException {
    assertThat(Report.page(Runs.simulated(new Random(1), "d", trials, 0.05, none, with)).findings())
        .anyMatch(Pattern.compile(finding).asPredicate());
  }

  @Test
  void tokenizersThatAreLevelAreSaidToBe() throws IOException {
    Results run = Runs.simulated(new Random(1), "d", 3, 0, 9, 1, 9, 1, 9, 2);
    assertThat(Report.page(run).markdown())
        .contains("t0 at 1 MB/s, t1 at 1 MB/s (not clearly slower), t2 at 0.5 MB/s.");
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

  @ParameterizedTest
  @ValueSource(ints = {390, 1200})
  void aBrowserDrawsEveryChartAndRunsNoName(int width) throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.exists(Path.of(bin, "chromium"))),
        "chromium is not on PATH");
    report();
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=" + width + ",900",
                "--dump-dom"));
    command.addAll(
        System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of());
    command.add(folder.resolve("report.html").toUri().toString());
    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String page = new String(browser.getInputStream().readAllBytes(), UTF_8);
    assertThat(browser.waitFor()).isZero();
    assertThat(page.substring(0, page.indexOf("</title>"))).contains("Wordmill benchmark");
    assertThat(
            Pattern.compile("class=\"chart\"[^>]*><div[^>]*><svg").matcher(page).results().count())
        .isEqualTo(2);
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
    assertThat(Report.page(run).markdown())
        .contains("also names duckdb, which could not take part");
  }
}
