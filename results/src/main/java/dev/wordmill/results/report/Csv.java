package dev.wordmill.results.report;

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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The raw samples of a run: a line for each trial and each JMH fork. */
final class Csv {
  private Csv() {}

  static String of(Results run) throws IOException {
    CsvSchema.Builder columns = CsvSchema.builder().setUseHeader(true);
    Stream.of(
            "program",
            "dataset",
            "bytes",
            "tokenizer",
            "combiner",
            "slots",
            "reducers",
            "properties",
            "round",
            "status",
            "digest")
        .forEach(columns::addColumn);
    Stream.of(Metric.values()).forEach(metric -> columns.addColumn(metric.id()));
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
