package dev.wordmill.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Quoting;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read files. */
public final class InputGroup {
  @Option(
      names = "--encoding",
      order = 100,
      paramLabel = "CHARSET",
      converter = Converters.Encoding.class,
      description = "The input's charset (default: UTF-8, or what a BOM says).")
  Charset encoding = UTF_8;

  @Option(
      names = "--field",
      order = 101,
      paramLabel = "NAME",
      description =
          "Read only this field of a table, JSON, Parquet, ORC or Avro. Repeat it for several.")
  List<String> fields = new ArrayList<>();

  @Option(
      names = "--separator",
      order = 102,
      paramLabel = "CHAR",
      description = "A table's separator, such as ';' or tab (default: what its header shows).")
  @Nullable String separator;

  @Option(
      names = "--quote",
      order = 103,
      paramLabel = "STYLE",
      description =
          "How a table quotes its cells: double, backslash or none; for MySQL's and PostgreSQL's"
              + " escapes, dump or enclosed (default: what its first quotes show).")
  @Nullable Quoting quote;

  @Option(
      names = "--header-row",
      order = 104,
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "The line of a table's header (default: the first that names the field).")
  int headerRow;

  @Option(
      names = "--lenient",
      order = 105,
      description = "Replace bad bytes and skip what is damaged, and report how much.")
  boolean lenient;
}
