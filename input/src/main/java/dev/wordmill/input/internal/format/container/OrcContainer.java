package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Column.Use;
import java.io.EOFException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/** Columns of an ORC file. A range has the stripes whose middles lie in it. */
final class OrcContainer implements Container {
  /** Few, as a row may hold a whole book. */
  private static final int BATCH_ROWS = 128;

  private final Reader reader;
  private final Map<Integer, Column> columnsById = new LinkedHashMap<>();
  private final RowRanges<StripeInformation> stripes;
  private final boolean[] included;
  private final @Nullable ColumnSink[] sinksById;

  /** The list or map whose elements are the records, or -1 if the rows are. */
  private int recordsId = -1;

  private @Nullable RecordReader stripe;
  private final VectorizedRowBatch rows;
  private int row;

  OrcContainer(Format.Source source) throws IOException {
    reader = OrcTail.open(source);
    TypeDescription schema = reader.getSchema();
    list(
        schema,
        schema.getCategory() == TypeDescription.Category.STRUCT ? List.of() : List.of("value"));
    included = new boolean[schema.getMaximumId() + 1];
    sinksById = new ColumnSink[included.length];
    rows = schema.createRowBatch(BATCH_ROWS);
    stripes =
        new RowRanges<>(
            reader.getStripes(),
            part -> part.getOffset() + part.getLength() / 2,
            StripeInformation::getNumberOfRows,
            source);
    source.closing(this::skipPart);
  }

  private void list(TypeDescription type, List<String> path) {
    List<TypeDescription> inner = type.getChildren();
    switch (type.getCategory()) {
      case STRUCT, MAP -> {
        List<String> names =
            type.getCategory() == TypeDescription.Category.MAP
                ? List.of("key", "value")
                : type.getFieldNames();
        for (int i = 0; i < inner.size(); i++) {
          list(inner.get(i), Column.inside(path, names.get(i)));
        }
      }
      case LIST -> list(inner.get(0), path);
      default -> columnsById.put(type.getId(), new Column(path, use(type)));
    }
  }

  private Use use(TypeDescription type) {
    // Without the key, the library gives an encrypted column's masks as if they were its values.
    if (Stream.of(reader.getEncryptionVariants())
        .anyMatch(variant -> holds(variant.getRoot(), type.getId()))) {
      return Use.ENCRYPTED;
    }
    return switch (type.getCategory()) {
      case STRING, CHAR, VARCHAR, BINARY -> Use.TEXT;
      case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DATE -> Use.LABEL;
      case UNION ->
          type.getChildren().stream().map(this::use).sorted().findFirst().orElse(Use.NONE);
      default -> Use.NONE;
    };
  }

  private static boolean holds(TypeDescription type, int id) {
    return type.getId() <= id && id <= type.getMaximumId();
  }

  @Override
  public List<Column> columns() {
    return List.copyOf(columnsById.values());
  }

  @Override
  public int parts() {
    return reader.getStripes().size();
  }

  @Override
  public void select(Map<Column, ColumnSink> sinks, boolean grouped) {
    List<Integer> ids = new ArrayList<>(columnsById.keySet());
    ids.removeIf(id -> !sinks.containsKey(columnsById.get(id)));
    for (int id : ids) {
      sinksById[id] = sinks.get(columnsById.get(id));
      TypeDescription leaf = reader.getSchema().findSubtype(id);
      for (TypeDescription type = leaf; type != null; type = type.getParent()) {
        include(type, grouped && holds(type, ids.get(0)) && holds(type, ids.get(ids.size() - 1)));
      }
    }
  }

  private void include(TypeDescription type, boolean holdsGroupAndFields) {
    TypeDescription.Category kind = type.getCategory();
    // A map or a union is read whole or not at all.
    boolean whole = kind == TypeDescription.Category.MAP || kind == TypeDescription.Category.UNION;
    Arrays.fill(included, type.getId(), (whole ? type.getMaximumId() : type.getId()) + 1, true);
    if (holdsGroupAndFields
        && (kind == TypeDescription.Category.MAP || kind == TypeDescription.Category.LIST)) {
      recordsId = Math.max(recordsId, type.getId());
    }
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    if (stripes.isAtPartEnd()) {
      skipPart();
      StripeInformation next = stripes.nextPart();
      if (next == null) {
        return false;
      }
      stripe = reader.rows(reader.options().range(next.getOffset(), 1).include(included));
    }
    if (row == rows.size) {
      row = 0;
      if (!requireNonNull(stripe).nextBatch(rows)) {
        throw new EOFException();
      }
    }
    stripes.nextRow();
    TypeDescription schema = reader.getSchema();
    read(
        schema.getCategory() == TypeDescription.Category.STRUCT
            ? schema.getChildren()
            : List.of(schema),
        rows.cols,
        row++,
        batch);
    return true;
  }

  private void read(
      List<TypeDescription> inner, ColumnVector[] vectors, int index, RecordBatch batch)
      throws IOException {
    for (int i = 0; i < inner.size(); i++) {
      read(inner.get(i), vectors[i], index, batch);
    }
  }

  private void read(TypeDescription type, ColumnVector vector, int index, RecordBatch batch)
      throws IOException {
    int at = vector.isRepeating ? 0 : index;
    ColumnSink sink = sinksById[type.getId()];
    if (sink != null) {
      readValue(type, vector, index, sink, batch);
    } else if (!included[type.getId()] || (!vector.noNulls && vector.isNull[at])) {
      return;
    } else if (vector instanceof StructColumnVector struct) {
      read(type.getChildren(), struct.fields, index, batch);
    } else if (vector instanceof MultiValuedColumnVector many) {
      ColumnVector[] inner =
          many instanceof MapColumnVector map
              ? new ColumnVector[] {map.keys, map.values}
              : new ColumnVector[] {((ListColumnVector) many).child};
      for (int i = 0; i < many.lengths[at]; i++) {
        read(type.getChildren(), inner, (int) many.offsets[at] + i, batch);
        if (type.getId() == recordsId) {
          batch.endElement();
        }
      }
    }
  }

  private static void readValue(
      TypeDescription type, ColumnVector vector, int index, ColumnSink sink, RecordBatch batch)
      throws IOException {
    int at = vector.isRepeating ? 0 : index;
    if (!vector.noNulls && vector.isNull[at]) {
      return;
    }
    switch (type.getCategory()) {
      case STRING, CHAR, VARCHAR, BINARY -> {
        BytesColumnVector text = (BytesColumnVector) vector;
        byte[] bytes = requireNonNullElse(text.vector[at], new byte[0]);
        int start = text.start[at];
        if (type.getCategory() == TypeDescription.Category.BINARY) {
          sink.binary(bytes, start, start + text.length[at], batch);
        } else {
          sink.string(bytes, start, start + text.length[at], batch);
        }
      }
      case UNION -> {
        UnionColumnVector union = (UnionColumnVector) vector;
        int tag = union.tags[at];
        readValue(type.getChildren().get(tag), union.fields[tag], index, sink, batch);
      }
      case FLOAT -> sink.label((float) ((DoubleColumnVector) vector).vector[at], batch);
      case DOUBLE -> sink.label(((DoubleColumnVector) vector).vector[at], batch);
      case BOOLEAN -> sink.label(((LongColumnVector) vector).vector[at] != 0, batch);
      case DATE -> sink.label(LocalDate.ofEpochDay(((LongColumnVector) vector).vector[at]), batch);
      case BYTE, SHORT, INT, LONG -> sink.label(((LongColumnVector) vector).vector[at], batch);
      default -> sink.other(batch);
    }
  }

  @Override
  public boolean skipPart() throws IOException {
    stripes.leavePart();
    rows.size = 0;
    row = 0;
    RecordReader open = stripe;
    stripe = null;
    IOUtils.close(open);
    return true;
  }

  @Override
  public String where() {
    return stripes.where();
  }

  @Override
  public double progress() {
    return stripes.progress();
  }
}
