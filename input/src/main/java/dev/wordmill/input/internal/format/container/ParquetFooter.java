package dev.wordmill.input.internal.format.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.SeekableBytes;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.schema.MessageType;

/**
 * A Parquet file's footer. The row groups are left as they are stored, since the library's view of
 * them fails if any column is encrypted, and confuses columns of one name.
 */
record ParquetFooter(MessageType schema, List<RowGroup> rowGroups) {
  /** The footer's size, and the signature. */
  private static final int TAIL_BYTES = 8;

  /** The high byte of a footer's size, and two signatures. */
  private static final Pattern SEAM = Pattern.compile("[\\x00-\\x08]PAR1PAR1");

  static ParquetFooter read(Format.Source source) throws IOException {
    SeekableBytes file = source.stored();
    long tail = source.file().length() - TAIL_BYTES;
    file.seek(tail);
    long start = tail - BytesUtils.readIntLittleEndian(file);
    if (!new String(file.readAllBytes(), ISO_8859_1).equals(ContainerFormat.PARQUET.signature)) {
      throw new EOFException();
    }
    file.seek(start);
    FileMetaData stored = Util.readFileMetaData(file);
    List<RowGroup> rowGroups = stored.getRow_groups();
    long dataEnd = ContainerFormat.PARQUET.signature.length();
    for (RowGroup rowGroup : rowGroups) {
      for (ColumnChunk chunk : rowGroup.getColumns()) {
        if (chunk.isSetFile_path() && !chunk.getFile_path().isEmpty() && start <= Integer.BYTES) {
          throw new InputException(
              source.file().name() + " is only a summary of other Parquet files; leave it out");
        }
        dataEnd = Math.max(dataEnd, end(chunk));
      }
    }
    JoinedFiles.refuse(source, start - dataEnd, ContainerFormat.PARQUET.signature, SEAM);
    return new ParquetFooter(
        new ParquetMetadataConverter()
            .fromParquetMetadata(stored.setRow_groups(List.of()))
            .getFileMetaData()
            .getSchema(),
        rowGroups);
  }

  /** Where a column's first page is. Some writers give a dictionary that is absent the offset 0. */
  static long start(ColumnMetaData chunk) {
    long dictionary = chunk.getDictionary_page_offset();
    long data = chunk.getData_page_offset();
    return dictionary > 0 && dictionary < data ? dictionary : data;
  }

  /** The end of all that is stored for a column: pages, indexes and Bloom filter. */
  private static long end(ColumnChunk chunk) {
    ColumnMetaData about = chunk.getMeta_data();
    return Math.max(
        Math.max(
            start(about) + about.getTotal_compressed_size(),
            about.getBloom_filter_offset() + about.getBloom_filter_length()),
        Math.max(
            chunk.getColumn_index_offset() + chunk.getColumn_index_length(),
            chunk.getOffset_index_offset() + chunk.getOffset_index_length()));
  }

  static long middle(RowGroup rowGroup) {
    List<ColumnMetaData> chunks =
        rowGroup.getColumns().stream().map(ColumnChunk::getMeta_data).toList();
    return start(chunks.get(0))
        + chunks.stream().mapToLong(ColumnMetaData::getTotal_compressed_size).sum() / 2;
  }

  /** Whether the column with this index is encrypted. */
  boolean isEncrypted(int column) {
    return !rowGroups.isEmpty() && rowGroups.get(0).getColumns().get(column).isSetCrypto_metadata();
  }
}
