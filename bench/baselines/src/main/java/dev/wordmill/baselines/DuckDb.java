package dev.wordmill.baselines;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;

/**
 * DuckDB through JDBC, on all cores. Arguments: {@code FILE... OUT}. It splits at spaces and tabs
 * with no regular expression, which is its fastest way; on text with form feeds its answer differs.
 */
public final class DuckDb {
  private static final String QUERY =
      """
      COPY (
        SELECT word, count(*)
        FROM (
          SELECT unnest(string_split(
            if(contains(line, e'\\t'), replace(line, e'\\t', ' '), line), ' ')) AS word
          FROM read_csv([%s], columns = {'line': 'VARCHAR'}, delim = e'\\x01', quote = '',
                        escape = '', header = false, auto_detect = false))
        WHERE word <> '' GROUP BY word ORDER BY word
      ) TO %s (DELIMITER e'\\t', QUOTE '', ESCAPE '', HEADER false)
      """;

  private DuckDb() {}

  public static void main(String[] args) throws IOException, SQLException {
    Path output = Files.createDirectory(Path.of(args[args.length - 1])).resolve("part-r-00000");
    String files =
        Stream.of(args).limit(args.length - 1L).map(DuckDb::quote).collect(joining(", "));
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = database.createStatement()) {
      statement.execute(QUERY.formatted(files, quote(output.toString())));
    }
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
