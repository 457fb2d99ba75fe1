package dev.wordmill.results.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BreakdownTest {
  private static final Variant VARIANT = Variant.ofOwnProgram("p", "d", 1);

  /** Trials in which each part takes 0.104 s, but one takes these times. */
  private static Row row(Metric slowed, double... seconds) {
    List<Trial> trials = new ArrayList<>();
    for (double time : seconds) {
      Map<String, Double> values = new HashMap<>();
      Metric.PARTS.forEach(part -> values.put(part.id(), part == slowed ? time : 0.104));
      values.put(Metric.WALL.id(), time + 7 * 0.104);
      trials.add(trial(values));
    }
    return new Row(VARIANT, trials);
  }

  private static Trial trial(Map<String, Double> values) {
    return new Trial(VARIANT, 1, Trial.Status.OK, "", values, Map.of(), Map.of(), "");
  }

  @Test
  void theRoundedPartsAddUpToTheMedian() {
    Breakdown parts = Breakdown.of(row(Metric.PART_READ, 9, 1, 2, 0.5));
    List<String> cells = parts.cells(List.copyOf(parts.seconds().keySet()));
    assertThat(cells).hasSize(9).startsWith("2.23", "0.10", "1.50");
    assertThat(cells.stream().skip(1).map(BigDecimal::new).reduce(BigDecimal::add))
        .contains(new BigDecimal("2.23"));
  }

  @Test
  void aRatioIsPutDownToThePartThatChanged() {
    for (Metric part : Metric.PARTS) {
      Row usual = row(part, 1, 1.01, 1.02);
      Row slow = row(part, 3, 3.01, 3.02);
      assertThat(Breakdown.causeCell(Ratio.of(slow, usual))).isEqualTo(part.label() + " +2.00 s");
      assertThat(Breakdown.causeCell(Ratio.of(usual, slow))).isEqualTo(part.label() + " -2.00 s");
      assertThat(Breakdown.causeCell(Ratio.of(usual, usual))).isEqualTo("-");
    }
  }

  private static Breakdown ofPhases(double wall) {
    Map<String, Double> values =
        Map.of("wallSeconds", wall, "mapSeconds", 2.0, "shuffleSeconds", 1.0, "reduceSeconds", 0.5);
    return Breakdown.of(new Row(VARIANT, List.of(trial(values))));
  }

  @Test
  void anOlderRunHasItsPhasesAndTheRestAsStartUp() {
    assertThat(ofPhases(5).seconds())
        .isEqualTo(Map.of("start-up", 1.5, "map", 2.0, "shuffle", 1.0, "reduce", 0.5));
  }

  @Test
  void phasesThatOverlapAreNotShownAsParts() {
    assertThat(ofPhases(3).isKnown()).isFalse();
  }
}
