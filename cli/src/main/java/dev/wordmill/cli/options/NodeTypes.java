package dev.wordmill.cli.options;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.read.SmallTable;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * The table of {@code plan --node-types}: a row for each kind of node, and a column for its name
 * and for each option that it sets.
 */
public record NodeTypes(Map<String, NodeOptions> byName) {
  private static final int MAX_LINES = 1000;
  private static final String NAME = "name";
  private static final String PRICE = "price";
  private static final String NOTES = "notes";
  private static final List<String> COLUMNS =
      List.of(NAME, "cores", "memory", "network", "disk", "storage", "cpu-speed", PRICE, NOTES);

  public static NodeTypes read(Path file) throws IOException {
    SmallTable table =
        SmallTable.read(file, NAME, MAX_LINES, "keep the kinds of node that you might buy")
            .orElseThrow(
                () ->
                    new IOException(
                        "%s has no header; start it with a line such as %s"
                            .formatted(file, String.join(",", COLUMNS))));
    Map<String, NodeOptions> types = new LinkedHashMap<>();
    long line = table.header().line();
    try {
      List<String> header = header(table.header().cells());
      for (SmallTable.Row row : table.rows()) {
        line = row.line();
        add(header, row.cells(), table.separator(), types);
      }
    } catch (IllegalArgumentException | ParameterException e) {
      throw new IOException("%s, line %s: %s".formatted(file, line, inTermsOfColumns(e)), e);
    }
    if (types.isEmpty()) {
      throw new IOException(file + " has only a header; add a line for each kind of node");
    }
    return new NodeTypes(types);
  }

  /** Cells are parsed as options, so picocli's messages name an option where they mean a column. */
  private static String inTermsOfColumns(RuntimeException e) {
    return String.valueOf(e.getMessage())
        .lines()
        .findFirst()
        .orElse("")
        .replaceFirst("Invalid value for option '--(.*?)'", "in the column $1")
        .replace("a double", "a plain number");
  }

  private static List<String> header(List<String> cells) {
    List<String> names =
        cells.stream()
            .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[ _]", "-"))
            .map(name -> name.matches("(note|remark|comment)s?") ? NOTES : name)
            .toList();
    for (String name : names) {
      UsageException.unless(
          name.isEmpty() || COLUMNS.contains(name),
          "there is no column '%s'; the columns are %s"
              .formatted(name, String.join(", ", COLUMNS)));
      UsageException.unless(
          name.isEmpty() || Collections.frequency(names, name) == 1,
          "the column " + name + " is there twice");
    }
    UsageException.unless(
        names.contains(PRICE), "the column price is missing; give each kind's price for an hour");
    return names;
  }

  private static void add(
      List<String> header, List<String> cells, char separator, Map<String, NodeOptions> types) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      if (!cells.get(i).isEmpty()) {
        UsageException.unless(
            i < header.size() && !header.get(i).isEmpty(),
            "'%s' is under no column; write a decimal with a point".formatted(cells.get(i)));
        values.put(header.get(i), cells.get(i));
      }
    }
    values.remove(NOTES);
    String name = values.remove(NAME);
    UsageException.unless(
        !"total".equalsIgnoreCase(name), "a total is no kind of node; delete this row");
    UsageException.unless(
        name != null && values.containsKey(PRICE), "each kind of node needs a name and a price");
    NodeOptions options = new NodeOptions();
    // Spreadsheets separate cells with semicolons in locales that use a decimal comma.
    new CommandLine(options)
        .setExpandAtFiles(false)
        .parseArgs(
            values.entrySet().stream()
                .map(
                    cell ->
                        "--"
                            + cell.getKey()
                            + "="
                            + (separator == ';'
                                ? cell.getValue().replace(',', '.')
                                : cell.getValue()))
                .toArray(String[]::new));
    UsageException.unless(options.hardware(Hardware.ANY).price() > 0, "the price must be above 0");
    UsageException.unless(
        types.putIfAbsent(requireNonNull(name), options) == null,
        name + " is there twice; give each kind a name of its own");
  }
}
