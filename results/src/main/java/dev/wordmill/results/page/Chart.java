package dev.wordmill.results.page;

import dev.wordmill.results.stats.Estimate;
import java.util.List;

/**
 * A chart as data, which is drawn as SVG for both HTML and Markdown.
 *
 * @param logarithmic whether the x axis of a line or scatter chart is
 * @param xNames if there are any, x is an index into these
 */
public record Chart(
    Kind kind,
    String xLabel,
    String yLabel,
    boolean logarithmic,
    List<String> xNames,
    List<Point> points) {
  public Chart(Kind kind, String xLabel, String yLabel, boolean logarithmic, List<Point> points) {
    this(kind, xLabel, yLabel, logarithmic, List.of(), points);
  }

  /** Bars lie on their side, one group for each label, with their length on the y label's axis. */
  public enum Kind {
    BARS,
    STACKED,
    LINES,
    /** Lines whose y axis is logarithmic. */
    CURVES,
    SCATTER,
    /** Each point is a bar in the row x, from its interval's low end to its high one. */
    SPANS
  }

  /** A value with its interval. On a line or scatter chart, a label is written beside it. */
  public record Point(String series, String label, double x, Estimate y) {
    public static Point bar(String series, String label, Estimate value) {
      return new Point(series, label, 0, value);
    }
  }

  /** A picture that stands alone, or inside an HTML page. */
  public String svg() {
    return switch (kind) {
      case BARS -> BarCharts.grouped(this);
      case STACKED -> BarCharts.stacked(this);
      case SPANS -> BarCharts.spans(this);
      case LINES, CURVES, SCATTER -> new Plot(this).draw();
    };
  }

  public static Chart bars(String label, List<Point> points) {
    return new Chart(Kind.BARS, "", label, false, points);
  }
}
