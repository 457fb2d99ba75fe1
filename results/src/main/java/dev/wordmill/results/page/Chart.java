package dev.wordmill.results.page;

import dev.wordmill.results.stats.Estimate;
import java.util.List;

/**
 * A chart as data. The page's script draws it.
 *
 * @param logarithmic whether the x axis of a line or scatter chart is
 */
public record Chart(
    Kind kind, String xLabel, String yLabel, boolean logarithmic, List<Point> points) {
  /** Bars lie on their side, one group for each label, with their length on the y label's axis. */
  public enum Kind {
    BARS,
    STACKED,
    LINES,
    SCATTER
  }

  /** A value with its interval. On a line or scatter chart, a label is written beside it. */
  public record Point(String series, String label, double x, Estimate y) {
    public static Point bar(String series, String label, Estimate value) {
      return new Point(series, label, 0, value);
    }
  }

  public static Chart bars(String label, List<Point> points) {
    return new Chart(Kind.BARS, "", label, false, points);
  }
}
