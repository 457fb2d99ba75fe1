package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.internal.format.RecordBatch;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Reads one column of a Parquet file, a row at a time. */
final class ParquetColumn {
  private final ColumnDescriptor column;
  private final ParquetPages pages;
  private final boolean isField;
  private final boolean isGroup;
  private @Nullable ColumnReader values;
  private long left;

  ParquetColumn(ColumnDescriptor column, ParquetPages pages, boolean isField, boolean isGroup) {
    this.column = column;
    this.pages = pages;
    this.isField = isField;
    this.isGroup = isGroup;
  }

  void start(BlockMetaData rowGroup) throws IOException {
    ColumnChunkMetaData chunk =
        rowGroup.getColumns().stream()
            .filter(stored -> Arrays.equals(stored.getPath().toArray(), column.getPath()))
            .findFirst()
            .orElseThrow();
    pages.start(chunk);
    left = chunk.getValueCount();
    values = new ColumnReaderImpl(column, pages, new PrimitiveConverter() {}, null);
  }

  void readRow(RecordBatch batch) throws IOException {
    ColumnReader reader = requireNonNull(values);
    do {
      if (left-- == 0) {
        throw new EOFException();
      } else if (reader.getCurrentDefinitionLevel() == column.getMaxDefinitionLevel()) {
        readValue(reader, batch);
      }
      reader.consume();
    } while (left > 0 && reader.getCurrentRepetitionLevel() > 0);
  }

  private void readValue(ColumnReader reader, RecordBatch batch) throws IOException {
    PrimitiveType type = column.getPrimitiveType();
    switch (type.getPrimitiveTypeName()) {
      case BINARY -> {
        ByteBuffer text = reader.getBinary().toByteBuffer();
        int start = text.arrayOffset() + text.position();
        batch.addColumn(text.array(), start, start + text.remaining(), isField, isGroup);
      }
      case INT32 ->
          batch.group(
              LogicalTypeAnnotation.dateType().equals(type.getLogicalTypeAnnotation())
                  ? LocalDate.ofEpochDay(reader.getInteger()).toString()
                  : type.stringifier().stringify(reader.getInteger()));
      case INT64 -> batch.group(type.stringifier().stringify(reader.getLong()));
      case FLOAT -> batch.group(String.valueOf(reader.getFloat()));
      case BOOLEAN -> batch.group(String.valueOf(reader.getBoolean()));
      default -> batch.group(String.valueOf(reader.getDouble()));
    }
  }
}
