package dev.wordmill.results.page;

import dev.wordmill.results.page.Chart.Point;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The canvas of one chart, with its legend. It is narrow, so that a phone need not shrink it much.
 */
final class Svg {
  static final int WIDTH = 440;
  static final String INK = "#1d2530";
  static final String FAINT = "#dde3ea";

  /** About the width of a Latin character. */
  static final double LETTER = 7.2;

  /** As many characters as fit beside a swatch of the legend. */
  private static final Pattern LINE = Pattern.compile("(?s).{1,58}(?= |$)|.{58}");

  /** Series that mark a level, and are drawn as a dashed line. */
  static final Set<String> GUIDES = Set.of("deadline", "no gain");

  /** Series that have the same colour on every page. */
  private static final Map<String, String> COLOURS =
      Map.ofEntries(
          Map.entry("none", "#b8434e"),
          Map.entry("hadoop", "#e08a1e"),
          Map.entry("in-mapper", "#8fc1e8"),
          Map.entry("in-mapper + cache", "#3d8fd1"),
          Map.entry("in-mapper + cache + direct", "#14467a"),
          Map.entry("in-mapper + direct", "#6f6fd0"),
          Map.entry("other program", "#8b96a1"),
          Map.entry("faster", "#3d8fd1"),
          Map.entry("slower", "#b8434e"),
          Map.entry("not clear", "#8b96a1"),
          Map.entry("start-up", "#c3cad2"),
          Map.entry("read", "#2aa3ad"),
          Map.entry("tokenize", "#14467a"),
          Map.entry("map", "#14467a"),
          Map.entry("sort and spill", "#e08a1e"),
          Map.entry("combine", "#7b5fb0"),
          Map.entry("shuffle", "#b8434e"),
          Map.entry("reduce", "#7fbf6b"),
          Map.entry("write", "#4d5560"));

  private static final List<String> OTHERS =
      List.of("#3a9a5b", "#7b5fb0", "#2aa3ad", "#a6761d", "#d66fb0", "#4d5560", "#9db32e");

  private final StringBuilder out = new StringBuilder();
  private final List<String> series;
  private final String description;
  private double top = 8;

  Svg(Chart chart) {
    series = chart.points().stream().map(Point::series).distinct().toList();
    description = chart.yLabel();
    if (series.stream().anyMatch(name -> !name.isEmpty())) {
      legend();
    }
  }

  private void legend() {
    double x = 4;
    for (String name : series) {
      double width = 28 + LETTER * name.length();
      if (x > 4 && x + width > WIDTH) {
        x = 4;
        top += 18;
      }
      boolean guide = GUIDES.contains(name);
      rect(x, top + (guide ? 5 : 0), 11, guide ? 1.5 : 11, colour(name));
      List<String> lines = lines(name);
      for (int i = 0; i < lines.size(); i++) {
        top += i == 0 ? 0 : 15;
        text(x + 15, top + 10, "start", lines.get(i));
      }
      x += width;
    }
    top += 24;
  }

  /** Cuts text into lines that fit, at spaces where it has any. */
  static List<String> lines(String text) {
    return LINE.matcher(text).results().map(line -> line.group().strip()).toList();
  }

  /** Where the space under the legend starts. */
  double top() {
    return top;
  }

  String colour(String name) {
    int turn = series.indexOf(name);
    String spare =
        turn < OTHERS.size() ? OTHERS.get(turn) : "hsl(" + turn * 137 % 360 + ",55%,45%)";
    return GUIDES.contains(name) ? INK : COLOURS.getOrDefault(name, spare);
  }

  void rect(double x, double y, double width, double height, String colour) {
    out.append(
        String.format(
            Locale.ROOT,
            "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>",
            x,
            y,
            Math.max(0, width),
            height,
            colour));
  }

  void line(double x1, double y1, double x2, double y2, String colour) {
    out.append(
        String.format(
            Locale.ROOT,
            "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='1.3'/>",
            x1,
            y1,
            x2,
            y2,
            colour));
  }

  void dashes(double x1, double y1, double x2, double y2) {
    out.append(
        String.format(
            Locale.ROOT,
            "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-dasharray='5 4'/>",
            x1,
            y1,
            x2,
            y2,
            INK));
  }

  void dot(double x, double y, double radius, String colour) {
    out.append(
        String.format(
            Locale.ROOT,
            "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s' stroke='#fff'/>",
            x,
            y,
            radius,
            colour));
  }

  /** The anchor is {@code start}, {@code middle} or {@code end}. */
  void text(double x, double y, String anchor, String text) {
    out.append(
        String.format(
            Locale.ROOT,
            "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>",
            x,
            y,
            anchor,
            escape(text)));
  }

  String finish(double height) {
    return String.format(
        Locale.ROOT,
        "<svg xmlns='http://www.w3.org/2000/svg' role='img' aria-label='%s' viewBox='0 0 %d %.0f' width='%d' font-family='system-ui,sans-serif' font-size='13' fill='%s'><rect width='100%%' height='100%%' fill='#fff'/>%s</svg>",
        escape(description),
        WIDTH,
        height,
        WIDTH * 5 / 4,
        INK,
        out);
  }

  /** Escapes text for XML, which has no way to write most control characters. */
  static String escape(String text) {
    return text.replaceAll("[\\p{Cc}\\x{FFFE}\\x{FFFF}]", " ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("'", "&#39;");
  }
}
