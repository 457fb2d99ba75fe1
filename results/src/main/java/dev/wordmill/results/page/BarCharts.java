package dev.wordmill.results.page;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.stats.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Draws bars on their side. A label stands above its bars, which leaves them the whole width. */
final class BarCharts {
  private static final int LEFT = 4;
  private static final int RIGHT = Svg.WIDTH - 48;
  private static final int LINE = 15;
  private static final int BAR = 12;
  private static final int GAP = 6;

  private BarCharts() {}

  static String grouped(Chart chart) {
    Svg svg = new Svg(chart);
    // A few trials can give an interval so wide that it would flatten every bar.
    Axis axis =
        exact(
            chart.points().stream()
                .map(Point::y)
                .flatMapToDouble(
                    y -> DoubleStream.of(y.value(), Math.min(y.high(), 2 * y.value()))));
    double y = svg.top();
    for (Map.Entry<String, List<Point>> group : byLabel(chart).entrySet()) {
      y = label(svg, group.getKey(), y);
      for (Point point : group.getValue()) {
        Estimate value = point.y();
        double end = axis.at(value.value());
        svg.rect(LEFT, y, end - LEFT, BAR, svg.colour(point.series()));
        if (value.low() < value.high()) {
          end = axis.at(value.high());
          svg.line(axis.at(value.low()), y + BAR / 2.0, end, y + BAR / 2.0, Svg.INK);
        }
        svg.text(end + 4, y + BAR - 1, "start", Figures.of(value.value()));
        y += BAR + 1;
      }
      y += GAP;
    }
    return finish(svg, chart, y);
  }

  static String stacked(Chart chart) {
    Svg svg = new Svg(chart);
    Map<String, List<Point>> bars = byLabel(chart);
    Axis axis =
        exact(
            bars.values().stream()
                .mapToDouble(parts -> parts.stream().mapToDouble(part -> part.y().value()).sum()));
    double y = svg.top();
    for (Map.Entry<String, List<Point>> bar : bars.entrySet()) {
      y = label(svg, bar.getKey(), y);
      double sum = 0;
      for (Point part : bar.getValue()) {
        double start = axis.at(sum);
        sum += part.y().value();
        svg.rect(start, y, axis.at(sum) - start, BAR, svg.colour(part.series()));
      }
      svg.text(axis.at(sum) + 4, y + BAR - 1, "start", Figures.of(sum));
      y += BAR + GAP;
    }
    return finish(svg, chart, y);
  }

  static String spans(Chart chart) {
    Svg svg = new Svg(chart);
    Axis axis =
        Axis.of(chart.points().stream().mapToDouble(point -> point.y().high()), false, 12, RIGHT);
    List<Double> rows = chart.points().stream().map(Point::x).distinct().toList();
    double pitch = Math.min(16, 360.0 / Math.max(1, rows.size()));
    double bottom = svg.top() + pitch * rows.size();
    for (double tick : axis.ticks()) {
      svg.line(axis.at(tick), svg.top(), axis.at(tick), bottom, Svg.FAINT);
      svg.text(axis.at(tick), bottom + LINE, "middle", Figures.of(tick));
    }
    for (Point point : chart.points()) {
      double start = axis.at(point.y().low());
      svg.rect(
          start,
          svg.top() + pitch * rows.indexOf(point.x()),
          axis.at(point.y().high()) - start,
          0.8 * pitch,
          svg.colour(point.series()));
    }
    return finish(svg, chart, bottom + LINE + GAP);
  }

  /** Each bar has its value beside it, so the longest may fill the width. */
  private static Axis exact(DoubleStream values) {
    double most = values.filter(value -> Double.isFinite(value) && value > 0).max().orElse(1);
    return new Axis(List.of(0.0, most), false, LEFT, RIGHT);
  }

  private static Map<String, List<Point>> byLabel(Chart chart) {
    return chart.points().stream()
        .filter(point -> Double.isFinite(point.y().value()))
        .collect(groupingBy(Point::label, LinkedHashMap::new, toList()));
  }

  /** Writes a label on as many lines as it takes, and returns where its bars start. */
  private static double label(Svg svg, String label, double top) {
    double y = top;
    for (String line : Svg.lines(label)) {
      y += LINE;
      svg.text(LEFT, y - 3, "start", line);
    }
    return y + 1;
  }

  private static String finish(Svg svg, Chart chart, double bottom) {
    svg.text(Svg.WIDTH / 2.0, bottom + BAR, "middle", chart.yLabel());
    return svg.finish(bottom + BAR + GAP);
  }
}
