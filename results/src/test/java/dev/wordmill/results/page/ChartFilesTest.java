package dev.wordmill.results.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.results.page.Chart.Kind;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.stats.Estimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChartFilesTest {
  private static final String NAME = "<a href='x'>&\1日本語";

  @TempDir Path folder;

  private void write(Kind... kinds) throws IOException {
    List<Point> points =
        List.of(
            new Point(NAME, NAME, 1, new Estimate(2, 1, 3)),
            new Point(NAME, "b", 8, new Estimate(0, 0, 0)));
    List<Section> sections =
        Stream.of(kinds)
            .map(kind -> Section.of("t", "text", new Chart(kind, NAME, NAME, true, points)))
            .toList();
    PageFiles.claim(folder, "p").write(new Page("p", List.of(), sections), Map.of());
  }

  @ParameterizedTest
  @EnumSource
  void eachKindIsAnXmlFileThatBothPagesShow(Kind kind) throws Exception {
    write(kind);
    Path file = folder.resolve("p-chart-1.svg");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement()
                .getTextContent())
        .contains("<a href='x'>& 日本語");
    String picture = Files.readAllLines(file).get(0);
    assertThat(picture).doesNotContain("NaN", "Infinity");
    assertThat(folder.resolve("p.html")).content(UTF_8).contains(picture);
    assertThat(folder.resolve("p.md")).content(UTF_8).contains("![t](p-chart-1.svg)");
  }

  @Test
  void aChartThatThePageHasLostIsRemoved() throws IOException {
    write(Kind.BARS, Kind.LINES);
    Path users = Files.copy(folder.resolve("p-chart-2.svg"), folder.resolve("p-chart-kept.svg"));
    write(Kind.BARS);
    assertThat(folder.resolve("p-chart-2.svg")).doesNotExist();
    assertThat(users).exists();
  }

  @Test
  void anEditedChartIsRefusedBeforeAnyWork() throws IOException {
    write(Kind.BARS, Kind.LINES);
    Path chart = folder.resolve("p-chart-2.svg");
    Files.writeString(chart, Files.readString(chart).replace("#fff", "#eee"));
    assertThatThrownBy(() -> PageFiles.claim(folder, "p"))
        .hasMessageContaining("p-chart-2.svg holds something else");
  }
}
