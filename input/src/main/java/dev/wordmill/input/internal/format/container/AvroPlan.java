package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Column.Use;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.util.Utf8;

/** The columns of an Avro schema, and the steps that read some of them and skip the rest. */
final class AvroPlan {
  /** The name of a file's values, if they are not records. */
  private static final String ONLY_FIELD = "value";

  /** Reads or skips one value. */
  private interface Step {
    void run(Decoder in, RecordBatch batch) throws IOException;
  }

  private final Map<List<String>, ColumnSink> sinks = new HashMap<>();
  private final boolean grouped;

  /** The branches of a union share their paths. Each path has the best use among them. */
  private final Map<List<String>, Use> uses = new LinkedHashMap<>();

  /** The records that are being planned. One that is inside itself is not followed. */
  private final Deque<String> around = new ArrayDeque<>();

  private final Utf8 text = new Utf8();
  private final Step row;
  private int listsOfRecords;

  AvroPlan(Schema schema, Map<Column, ColumnSink> sinks, boolean grouped) {
    sinks.forEach((column, sink) -> this.sinks.put(column.path(), sink));
    this.grouped = grouped;
    row = plan(schema, schema.getType() == Schema.Type.RECORD ? List.of() : List.of(ONLY_FIELD));
  }

  List<Column> columns() {
    return uses.entrySet().stream().map(use -> new Column(use.getKey(), use.getValue())).toList();
  }

  void read(Decoder in, RecordBatch batch) throws IOException {
    row.run(in, batch);
  }

  private Step plan(Schema schema, List<String> path) {
    return switch (schema.getType()) {
      case RECORD ->
          around.contains(schema.getFullName()) ? skip(schema) : planRecord(schema, path);
      case UNION -> {
        List<Step> branches = schema.getTypes().stream().map(type -> plan(type, path)).toList();
        yield (in, batch) -> branches.get(in.readIndex()).run(in, batch);
      }
      case ARRAY, MAP -> planElements(schema, path);
      case NULL -> skip(schema);
      default -> planLeaf(schema, path);
    };
  }

  private Step planRecord(Schema schema, List<String> path) {
    around.push(schema.getFullName());
    List<Step> steps =
        schema.getFields().stream()
            .map(field -> plan(field.schema(), Column.inside(path, field.name())))
            .toList();
    around.pop();
    return all(steps);
  }

  private Step planElements(Schema schema, List<String> path) {
    int before = listsOfRecords;
    Step element =
        schema.getType() == Schema.Type.ARRAY
            ? plan(schema.getElementType(), path)
            : all(
                List.of(
                    plan(Schema.create(Schema.Type.STRING), Column.inside(path, "key")),
                    plan(schema.getValueType(), Column.inside(path, "value"))));
    boolean holdsAll =
        sinks.keySet().stream()
            .allMatch(
                leaf -> leaf.size() >= path.size() && leaf.subList(0, path.size()).equals(path));
    if (!grouped || !holdsAll || listsOfRecords > before) {
      return each(element);
    }
    listsOfRecords++;
    return each(all(List.of(element, (in, batch) -> batch.endElement())));
  }

  private Step planLeaf(Schema schema, List<String> path) {
    String meaning = logicalType(schema);
    Use use = use(schema.getType(), meaning);
    uses.merge(path, use, (one, other) -> one.compareTo(other) < 0 ? one : other);
    ColumnSink sink = sinks.get(path);
    if (sink == null) {
      return skip(schema);
    } else if (use == Use.NONE) {
      return all(List.of(skip(schema), (in, batch) -> sink.other(batch)));
    }
    DatumReader<Object> plain = new GenericDatumReader<>(schema);
    return switch (schema.getType()) {
      case STRING ->
          (in, batch) ->
              sink.string(in.readString(text).getBytes(), 0, text.getByteLength(), batch);
      case BYTES ->
          (in, batch) ->
              sink.binary(in.readString(text).getBytes(), 0, text.getByteLength(), batch);
      case ENUM -> (in, batch) -> sink.string(schema.getEnumSymbols().get(in.readEnum()), batch);
      default ->
          (in, batch) ->
              sink.label(
                  meaning.isEmpty() ? plain.read(null, in) : LocalDate.ofEpochDay(in.readInt()),
                  batch);
    };
  }

  /** Empty if there is none. The specification says to ignore one that is unknown or invalid. */
  private static String logicalType(Schema schema) {
    String name = String.valueOf(schema.getProp(LogicalType.LOGICAL_TYPE_PROP));
    boolean newerThanTheLibrary = name.matches("big-decimal|(local-)?timestamp-nanos");
    return newerThanTheLibrary || LogicalTypes.fromSchemaIgnoreInvalid(schema) != null ? name : "";
  }

  private static Use use(Schema.Type type, String logicalType) {
    return switch (type) {
      case STRING, ENUM -> Use.TEXT;
      case BYTES -> logicalType.isEmpty() ? Use.TEXT : Use.NONE;
      case FIXED -> Use.NONE;
      default -> logicalType.isEmpty() || logicalType.equals("date") ? Use.LABEL : Use.NONE;
    };
  }

  private static Step skip(Schema schema) {
    return (in, batch) -> GenericDatumReader.skip(schema, in);
  }

  private static Step all(List<Step> steps) {
    return (in, batch) -> {
      for (Step step : steps) {
        step.run(in, batch);
      }
    };
  }

  /** Arrays and maps are stored alike. */
  private static Step each(Step element) {
    return (in, batch) -> {
      for (long count = in.readArrayStart(); count > 0; count = in.arrayNext()) {
        for (long i = 0; i < count; i++) {
          element.run(in, batch);
        }
      }
    };
  }
}
