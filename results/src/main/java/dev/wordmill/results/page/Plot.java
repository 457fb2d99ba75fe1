package dev.wordmill.results.page;

import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Chart.Kind;
import dev.wordmill.results.page.Chart.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws points on two axes, with their intervals, and joins them unless they are a scatter. */
final class Plot {
  private static final int LEFT = 60;
  private static final int RIGHT = Svg.WIDTH - 40;
  private static final int HEIGHT = 230;
  private static final int LINE = 14;

  private final Chart chart;
  private final Svg svg;
  private final Axis across;
  private final Axis up;

  /** The boxes that labels have taken. */
  private final List<Box> labels = new ArrayList<>();

  private record Box(double left, double right, double baseline) {
    boolean overlaps(Box other) {
      return left < other.right && other.left < right && Math.abs(baseline - other.baseline) < LINE;
    }
  }

  Plot(Chart chart) {
    this.chart = chart;
    svg = new Svg(chart);
    across =
        chart.xNames().isEmpty()
            ? Axis.of(
                chart.points().stream().mapToDouble(Point::x), chart.logarithmic(), LEFT, RIGHT)
            : new Axis(
                IntStream.range(0, Math.max(2, chart.xNames().size()))
                    .mapToObj(i -> (double) i)
                    .toList(),
                false,
                LEFT,
                RIGHT);
    double top = svg.top() + 2 * LINE;
    up =
        Axis.of(
            chart.points().stream()
                .map(Point::y)
                .flatMapToDouble(
                    y -> DoubleStream.of(y.value(), y.low(), Math.min(y.high(), 4 * y.value()))),
            chart.kind() == Kind.CURVES,
            top + HEIGHT,
            top);
  }

  String draw() {
    axes();
    List<Point> points =
        chart.points().stream()
            .filter(point -> Double.isFinite(point.x() + point.y().value()))
            .sorted(Comparator.comparingDouble(Point::x))
            .toList();
    Map<String, Point> previous = new HashMap<>();
    for (Point point : points) {
      Point before = previous.put(point.series(), point);
      if (before != null && Svg.GUIDES.contains(point.series())) {
        svg.dashes(x(before), y(before), x(point), y(point));
      } else if (before != null && chart.kind() != Kind.SCATTER) {
        svg.line(x(before), y(before), x(point), y(point), svg.colour(point.series()));
      }
    }
    points.stream().filter(point -> !Svg.GUIDES.contains(point.series())).forEach(this::mark);
    points.stream()
        .filter(point -> !point.label().isEmpty())
        .sorted(Comparator.comparingDouble(point -> -Math.abs(y(point) - middle())))
        .forEach(this::label);
    return svg.finish(up.from() + 3 * LINE);
  }

  private void axes() {
    svg.text(4, svg.top() + LINE, "start", chart.yLabel());
    for (double tick : up.ticks()) {
      svg.line(LEFT, up.at(tick), RIGHT, up.at(tick), Svg.FAINT);
      svg.text(LEFT - 8, up.at(tick) + 4, "end", Figures.of(tick));
    }
    double free = Double.NEGATIVE_INFINITY;
    for (double tick : across.ticks()) {
      String name =
          tick < chart.xNames().size() ? chart.xNames().get((int) tick) : Figures.of(tick);
      double x = across.at(tick);
      double half = Svg.LETTER * name.length() / 2 + 3;
      svg.line(x, up.from(), x, up.to(), Svg.FAINT);
      if (x - half > free) {
        svg.text(x, up.from() + LINE + 3, "middle", name);
        free = x + half;
      }
    }
    svg.text((LEFT + RIGHT) / 2.0, up.from() + 2.6 * LINE, "middle", chart.xLabel());
  }

  private void mark(Point point) {
    if (point.y().low() < point.y().high()) {
      svg.line(x(point), up.at(point.y().low()), x(point), up.at(point.y().high()), Svg.INK);
    }
    svg.dot(x(point), y(point), point.label().isEmpty() ? 4 : 6, svg.colour(point.series()));
  }

  /** Writes a label on the first free line towards the middle, with a leader to its point. */
  private void label(Point point) {
    double width = Svg.LETTER * point.label().length();
    double left = x(point) + 14 + width < Svg.WIDTH ? x(point) + 14 : x(point) - 14 - width;
    Box box = new Box(left, left + width, y(point) - 8);
    while (labels.stream().anyMatch(box::overlaps)) {
      box = new Box(left, left + width, box.baseline() + (y(point) < middle() ? 2 : -2));
    }
    labels.add(box);
    svg.line(
        x(point),
        y(point),
        left > x(point) ? left - 2 : box.right(),
        box.baseline() - 4,
        "#8b96a1");
    svg.text(left, box.baseline(), "start", point.label());
  }

  private double middle() {
    return (up.from() + up.to()) / 2;
  }

  private double x(Point point) {
    return across.at(point.x());
  }

  private double y(Point point) {
    return up.at(point.y().value());
  }
}
