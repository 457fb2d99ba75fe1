package dev.wordmill.cli.options;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.read.TextLines;
import dev.wordmill.planner.model.Hardware;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * The table of {@code plan --node-types}: a row for each kind of node, and a column for its name
 * and for each option that it sets.
 */
public record NodeTypes(Map<String, NodeOptions> byName) {
  private static final int MOST_LINES = 1000;
  private static final String NAME = "name";
  private static final String PRICE = "price";
  private static final String NOTES = "notes";
  private static final List<String> COLUMNS =
      List.of(NAME, "cores", "memory", "network", "disk", "storage", "cpu-speed", PRICE, NOTES);

  /**
   * The header is the first line that has the name's column and another, which also shows the
   * separator.
   */
  private static final Pattern HEADER =
      Pattern.compile("(?i)(.*?[,;\t|])?[\" ]*name[\" ]*([,;\t|].*)?");

  public static NodeTypes read(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    TextLines.forEach(
        file,
        InputOptions.DEFAULT,
        (number, line) -> {
          if (number > MOST_LINES) {
            throw new IOException(
                "%s has over %s lines; keep the kinds of node that you might buy"
                    .formatted(file, MOST_LINES));
          }
          lines.add(line);
        });
    int top =
        IntStream.range(0, lines.size())
            .filter(i -> HEADER.matcher(lines.get(i)).matches())
            .findFirst()
            .orElseThrow(
                () ->
                    new IOException(
                        "%s has no header; start it with a line such as %s"
                            .formatted(file, String.join(",", COLUMNS))));
    char separator = (lines.get(top).replaceAll("[^,;\t|]", "") + ",").charAt(0);
    List<String> header = List.of();
    Map<String, NodeOptions> types = new LinkedHashMap<>();
    for (int i = top; i < lines.size(); i++) {
      try {
        List<String> cells = cells(lines.get(i), separator);
        if (i == top) {
          header = header(cells);
        } else if (!cells.stream().allMatch(String::isEmpty)) {
          add(header, cells, separator, types);
        }
      } catch (IllegalArgumentException | ParameterException | JsonProcessingException e) {
        throw new IOException(
            "%s, line %s: %s"
                .formatted(
                    file,
                    i + 1,
                    String.valueOf(e.getMessage())
                        .lines()
                        .findFirst()
                        .orElse("")
                        .replaceFirst("Invalid value for option '--(.*?)'", "in the column $1")
                        .replace("a double", "a plain number")),
            e);
      }
    }
    if (types.isEmpty()) {
      throw new IOException(file + " has only a header; add a line for each kind of node");
    }
    return new NodeTypes(types);
  }

  private static List<String> cells(String line, char separator) throws JsonProcessingException {
    return line.isBlank()
        ? List.of()
        : Stream.of(
                new CsvMapper()
                    .enable(CsvParser.Feature.TRIM_SPACES)
                    .readerFor(String[].class)
                    .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .<String[]>readValue(line.replaceFirst("^\t", "\"\"\t")))
            .map(String::strip)
            .toList();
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
    // A spreadsheet parts cells with semicolons where decimals have commas.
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
