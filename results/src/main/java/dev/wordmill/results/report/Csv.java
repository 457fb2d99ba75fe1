package dev.wordmill.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Trial;
import dev.wordmill.results.page.Grid;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The raw samples of a run: a line for each trial and each JMH fork. */
final class Csv {
  private static final List<String> COLUMNS =
      Stream.concat(
              Stream.of(
                  "program",
                  "dataset",
                  "bytes",
                  "tokenizer",
                  "combiner",
                  "shuffle",
                  "chunkCache",
                  "slots",
                  "reducers",
                  "properties",
                  "round",
                  "status",
                  "digest"),
              Stream.of(Metric.values()).map(Metric::id))
          .toList();

  private Csv() {}

  /** Whether the file starts with the header of such a table, and has no column of a user's. */
  static boolean isOwn(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String header = new String(in.readNBytes(1 << 12), UTF_8).split("\n", 2)[0];
      List<String> names = List.of(header.replace("\"", "").split(",", -1));
      return names.containsAll(List.of("program", "digest", Metric.WALL.id()))
          && COLUMNS.containsAll(names);
    }
  }

  static String of(Results run) throws IOException {
    CsvSchema.Builder columns = CsvSchema.builder().setUseHeader(true);
    COLUMNS.forEach(columns::addColumn);
    List<Map<String, Object>> lines = new ArrayList<>();
    for (Trial trial : run.trials()) {
      Map<String, Object> line = new HashMap<>(trial.values());
      Documents.toTree(trial.variant())
          .properties()
          .forEach(
              field ->
                  line.put(
                      field.getKey(),
                      Grid.inert(
                          field.getValue().isObject()
                              ? field.getValue().toString()
                              : field.getValue().asText())));
      line.putAll(
          Map.of(
              "round",
              trial.round(),
              "status",
              trial.status(),
              "digest",
              Grid.inert(trial.digest())));
      lines.add(line);
    }
    for (MicroResult row : run.micro()) {
      for (double speed : row.mbPerSecond()) {
        lines.add(
            Map.of(
                "program",
                Grid.inert(row.benchmark()),
                "tokenizer",
                Grid.inert(row.subject()),
                "dataset",
                Grid.inert(row.language()),
                Metric.THROUGHPUT.id(),
                speed));
      }
    }
    return new CsvMapper()
        .enable(JsonGenerator.Feature.IGNORE_UNKNOWN)
        .writer(columns.build())
        .writeValueAsString(lines);
  }
}
