package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.ParquetSchema.Leaf;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Reads one column of a Parquet file, a row or an element at a time. */
final class ParquetColumn {
  private final Leaf leaf;
  private final ColumnDescriptor column;
  private final ParquetPages pages;
  private final ColumnSink sink;
  private @Nullable ColumnReader values;
  private long left;

  ParquetColumn(Leaf leaf, ParquetPages pages, ColumnSink sink) {
    this.leaf = leaf;
    this.pages = pages;
    this.sink = sink;
    column = leaf.descriptor();
  }

  void start(RowGroup rowGroup) throws IOException {
    ColumnMetaData chunk = rowGroup.getColumns().get(leaf.index()).getMeta_data();
    pages.start(chunk);
    left = chunk.getNum_values();
    values = new ColumnReaderImpl(column, pages, new PrimitiveConverter() {}, null);
  }

  /** Reads an element of the list that has this repetition level; at level 0, a row. */
  void readElement(int level, RecordBatch batch) throws IOException {
    ColumnReader reader = requireNonNull(values);
    do {
      if (left-- == 0) {
        throw new EOFException();
      } else if (reader.getCurrentDefinitionLevel() == column.getMaxDefinitionLevel()) {
        readValue(reader, batch);
      }
      reader.consume();
    } while (goesOn(level));
  }

  /** Whether the next value is in the same element of this level. */
  boolean goesOn(int level) {
    return left > 0 && requireNonNull(values).getCurrentRepetitionLevel() > level;
  }

  private void readValue(ColumnReader reader, RecordBatch batch) throws IOException {
    PrimitiveType type = column.getPrimitiveType();
    switch (leaf.column().use()) {
      case TEXT -> {
        ByteBuffer text = reader.getBinary().toByteBuffer();
        int start = text.arrayOffset() + text.position();
        if (type.getLogicalTypeAnnotation() == null) {
          sink.binary(text.array(), start, start + text.remaining(), batch);
        } else {
          sink.string(text.array(), start, start + text.remaining(), batch);
        }
      }
      case LABEL -> sink.label(label(type, reader), batch);
      default -> sink.other(batch);
    }
  }

  private static Object label(PrimitiveType type, ColumnReader reader) {
    return switch (type.getPrimitiveTypeName()) {
      case INT32 ->
          LogicalTypeAnnotation.dateType().equals(type.getLogicalTypeAnnotation())
              ? LocalDate.ofEpochDay(reader.getInteger())
              : type.stringifier().stringify(reader.getInteger());
      case INT64 -> type.stringifier().stringify(reader.getLong());
      case FLOAT -> reader.getFloat();
      case BOOLEAN -> reader.getBoolean();
      default -> reader.getDouble();
    };
  }
}
