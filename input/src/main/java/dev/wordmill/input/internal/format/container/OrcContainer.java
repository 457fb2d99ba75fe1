package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Container.Use;
import java.io.EOFException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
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
  private final Map<String, Use> columns = new LinkedHashMap<>();
  private final Map<String, TypeDescription> types = new HashMap<>();
  private final RowRanges<StripeInformation> stripes;
  private final boolean[] included;
  private final boolean[] isField;
  private int groupId = -1;
  private @Nullable RecordReader stripe;
  private final VectorizedRowBatch rows;
  private int row;

  OrcContainer(Format.Source source) throws IOException {
    // The library asks for a file system, and Hadoop's local one cannot open every legal name.
    FileSystem files =
        new RawLocalFileSystem() {
          @Override
          public FSDataInputStream open(Path any) {
            return new FSDataInputStream(source.stored());
          }
        };
    reader =
        source.closing(
            OrcFile.createReader(
                new Path("file"),
                OrcFile.readerOptions(new Configuration(false))
                    .filesystem(files)
                    .maxLength(source.file().length())
                    .convertToProlepticGregorian(true)));
    TypeDescription schema = reader.getSchema();
    list(schema, schema.getCategory() == TypeDescription.Category.STRUCT ? "" : "value");
    included = new boolean[schema.getMaximumId() + 1];
    isField = new boolean[included.length];
    rows = schema.createRowBatch(BATCH_ROWS);
    stripes =
        new RowRanges<>(
            reader.getStripes(),
            part -> part.getOffset() + part.getLength() / 2,
            StripeInformation::getNumberOfRows,
            source);
    source.closing(this::skipPart);
  }

  private void list(TypeDescription type, String name) {
    List<TypeDescription> inner = type.getChildren();
    types.put(name, type);
    switch (type.getCategory()) {
      case STRUCT, MAP -> {
        List<String> names =
            type.getCategory() == TypeDescription.Category.MAP
                ? List.of("key", "value")
                : type.getFieldNames();
        for (int i = 0; i < inner.size(); i++) {
          list(inner.get(i), Container.inside(name, names.get(i)));
        }
      }
      case LIST -> list(inner.get(0), name);
      case STRING, CHAR, VARCHAR, BINARY -> columns.put(name, Use.TEXT);
      case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DATE -> columns.put(name, Use.LABEL);
      default -> columns.put(name, Use.NONE);
    }
  }

  @Override
  public Map<String, Use> columns() {
    return columns;
  }

  @Override
  public int parts() {
    return reader.getStripes().size();
  }

  @Override
  public void select(Set<String> fields, @Nullable String group) {
    fields.forEach(field -> isField[include(field)] = true);
    groupId = group == null ? -1 : include(group);
  }

  private int include(String column) {
    TypeDescription leaf = requireNonNull(types.get(column));
    for (TypeDescription type = leaf; type != null; type = type.getParent()) {
      included[type.getId()] = true;
      if (type.getCategory() == TypeDescription.Category.MAP) {
        Arrays.fill(
            included,
            type.getId(),
            type.getMaximumId() + 1,
            true); // It is read whole or not at all.
      }
    }
    return leaf.getId();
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
    if (!included[type.getId()] || (!vector.noNulls && vector.isNull[at])) {
      return;
    }
    if (vector instanceof BytesColumnVector text) {
      byte[] bytes = requireNonNullElse(text.vector[at], new byte[0]);
      int start = text.start[at];
      batch.addColumn(
          bytes, start, start + text.length[at], isField[type.getId()], type.getId() == groupId);
    } else if (vector instanceof StructColumnVector struct) {
      read(type.getChildren(), struct.fields, index, batch);
    } else if (vector instanceof MultiValuedColumnVector many) {
      ColumnVector[] inner =
          many instanceof MapColumnVector map
              ? new ColumnVector[] {map.keys, map.values}
              : new ColumnVector[] {((ListColumnVector) many).child};
      for (int i = 0; i < many.lengths[at]; i++) {
        read(type.getChildren(), inner, (int) many.offsets[at] + i, batch);
      }
    } else if (type.getId() == groupId) {
      batch.group(label(type, vector, at).toString());
    }
  }

  private static Object label(TypeDescription type, ColumnVector vector, int at) {
    return switch (type.getCategory()) {
      case FLOAT -> (float) ((DoubleColumnVector) vector).vector[at];
      case DOUBLE -> ((DoubleColumnVector) vector).vector[at];
      case BOOLEAN -> ((LongColumnVector) vector).vector[at] != 0;
      case DATE -> LocalDate.ofEpochDay(((LongColumnVector) vector).vector[at]);
      default -> ((LongColumnVector) vector).vector[at];
    };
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
