package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.files.SeekableBytes;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Container.Use;
import java.io.EOFException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;

/** Fields of an Avro file. A record's other fields are passed over without being decoded. */
final class AvroContainer implements Container, DatumReader<RecordBatch> {
  /** The name of a file's values, if they are not records. */
  private static final String ONLY_FIELD = "value";

  /** An empty block is two zeros and a sync marker. */
  private static final int EMPTY_BLOCK_BYTES = 18;

  /** Reads or skips one value. */
  private interface Step {
    void run(Decoder in, RecordBatch batch) throws IOException;
  }

  private final Format.Source source;
  private final DataFileReader<RecordBatch> reader;
  private final Map<String, Use> columns = new LinkedHashMap<>();
  private final Utf8 text = new Utf8();
  private final String top;
  private Set<String> fields = Set.of();
  private @Nullable String group;
  private Step record;
  private long blockStart;

  AvroContainer(Format.Source source) throws IOException {
    this.source = source;
    reader = new DataFileReader<>(new Input(source.stored(), source.file().length()), this);
    top = reader.getSchema().getType() == Schema.Type.RECORD ? "" : ONLY_FIELD;
    record = plan(reader.getSchema(), top, new ArrayDeque<>());
  }

  @Override
  public Map<String, Use> columns() {
    return columns;
  }

  @Override
  public void select(Set<String> fields, @Nullable String group) throws IOException {
    this.fields = fields;
    this.group = group;
    record = plan(reader.getSchema(), top, new ArrayDeque<>());
    if (source.start() > 0) {
      reader.sync(source.start());
    }
  }

  /** The step for a value, whose columns this lists. A record inside itself is not followed. */
  private Step plan(Schema schema, String name, Deque<String> around) {
    return switch (schema.getType()) {
      case RECORD ->
          around.contains(schema.getFullName()) ? skip(schema) : planRecord(schema, name, around);
      case UNION -> {
        List<Step> branches =
            schema.getTypes().stream().map(type -> plan(type, name, around)).toList();
        yield (in, batch) -> branches.get(in.readIndex()).run(in, batch);
      }
      case ARRAY -> each(plan(schema.getElementType(), name, around));
      case MAP -> {
        Step key = plan(Schema.create(Schema.Type.STRING), Container.inside(name, "key"), around);
        yield each(
            all(
                List.of(
                    key, plan(schema.getValueType(), Container.inside(name, "value"), around))));
      }
      case NULL -> skip(schema);
      default -> planLeaf(schema, name);
    };
  }

  private Step planRecord(Schema schema, String name, Deque<String> around) {
    around.push(schema.getFullName());
    List<Step> steps =
        schema.getFields().stream()
            .map(field -> plan(field.schema(), Container.inside(name, field.name()), around))
            .toList();
    around.pop();
    return all(steps);
  }

  private Step planLeaf(Schema schema, String name) {
    Use use = use(schema);
    columns.merge(name, use, (one, other) -> one.compareTo(other) < 0 ? one : other);
    boolean isField = fields.contains(name);
    boolean isGroup = name.equals(group) && use != Use.NONE;
    if (!isField && !isGroup) {
      return skip(schema);
    } else if (use == Use.TEXT && schema.getType() != Schema.Type.ENUM) {
      return (in, batch) -> {
        in.readString(text);
        batch.addColumn(text.getBytes(), 0, text.getByteLength(), isField, isGroup);
      };
    }
    DatumReader<Object> plain = new GenericDatumReader<>(schema);
    boolean isDate = "date".equals(schema.getProp(LogicalType.LOGICAL_TYPE_PROP));
    return (in, batch) -> {
      Object value = isDate ? LocalDate.ofEpochDay(in.readInt()) : plain.read(null, in);
      if (isField && use == Use.TEXT) {
        batch.add(value.toString());
      } else if (isField) {
        batch.skipValue();
      }
      if (isGroup) {
        batch.group(value.toString());
      }
    };
  }

  private static Use use(Schema schema) {
    String logical = schema.getProp(LogicalType.LOGICAL_TYPE_PROP);
    return switch (schema.getType()) {
      case STRING, ENUM -> Use.TEXT;
      case BYTES -> logical == null ? Use.TEXT : Use.NONE;
      case FIXED -> Use.NONE;
      default -> logical == null || logical.equals("date") ? Use.LABEL : Use.NONE;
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

  @Override
  public void setSchema(Schema schema) {
    // The steps are planned once the fields are known.
  }

  @Override
  public RecordBatch read(RecordBatch batch, Decoder in) throws IOException {
    record.run(in, batch);
    return batch;
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    while (!reader.pastSync(source.end())) {
      blockStart = reader.previousSync();
      if (reader.hasNext()) {
        reader.next(batch);
        return true;
      } else if (reader.getBlockCount() > 0
          || source.file().length() - blockStart < EMPTY_BLOCK_BYTES) {
        throw new EOFException(); // The library takes a block that is cut short for the end.
      }
      skipPart();
    }
    return false;
  }

  @Override
  public boolean skipPart() throws IOException {
    reader.sync(blockStart);
    return true;
  }

  @Override
  public String where() {
    return "the block at byte " + blockStart;
  }

  @Override
  public double progress() {
    return (double) (blockStart - source.start()) / (source.end() - source.start());
  }

  private record Input(SeekableBytes bytes, long length) implements SeekableInput {
    @Override
    public void seek(long offset) throws IOException {
      bytes.seek(offset);
    }

    @Override
    public long tell() {
      return bytes.getPos();
    }

    @Override
    public int read(byte[] buffer, int offset, int count) throws IOException {
      return bytes.read(buffer, offset, count);
    }

    @Override
    public void close() throws IOException {
      bytes.close();
    }
  }
}
