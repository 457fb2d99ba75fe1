package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.internal.codec.HadoopBlocks;
import dev.wordmill.input.internal.codec.SnappyDecoder;
import dev.wordmill.input.internal.codec.ZstdDecoder;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.SeekableBytes;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoCodec;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one column, each unpacked as it is needed. The library's own reader holds the
 * column's whole row group in memory, and has no brotli.
 */
final class ParquetPages implements PageReader {
  private final Format.Source source;
  private final SeekableBytes in;
  private CompressionCodec codec = CompressionCodec.UNCOMPRESSED;
  private long values;
  private long valuesRead;
  private byte[] stored = {};
  private byte[] unpacked = {};
  private @Nullable PageHeader waiting;

  ParquetPages(Format.Source source) {
    this.source = source;
    in = source.stored();
  }

  void start(ColumnMetaData chunk) throws IOException {
    codec = chunk.getCodec();
    values = chunk.getNum_values();
    valuesRead = 0;
    in.seek(ParquetFooter.start(chunk));
    waiting = nextHeader();
  }

  @Override
  public long getTotalValueCount() {
    return values;
  }

  @Override
  public @Nullable DictionaryPage readDictionaryPage() {
    PageHeader header = requireNonNull(waiting);
    if (!header.isSetDictionary_page_header()) {
      return null;
    }
    waiting = null;
    DictionaryPageHeader about = header.getDictionary_page_header();
    BytesInput entries = Uncheck.get(() -> unpack(header, 0));
    stored = new byte[0]; // The dictionary keeps its buffer.
    unpacked = new byte[0];
    return new DictionaryPage(entries, about.getNum_values(), encoding(about.getEncoding()));
  }

  @Override
  public @Nullable DataPage readPage() {
    if (valuesRead >= values) {
      return null;
    }
    DataPage page = Uncheck.get(this::nextDataPage);
    valuesRead += page.getValueCount();
    return page;
  }

  private DataPage nextDataPage() throws IOException {
    while (true) {
      PageHeader header = waiting == null ? nextHeader() : waiting;
      waiting = null;
      DataPageHeader old = header.getData_page_header();
      DataPageHeaderV2 page = header.getData_page_header_v2();
      if (old != null && old.getNum_values() > 0) {
        return new DataPageV1(
            unpack(header, 0),
            old.getNum_values(),
            header.getUncompressed_page_size(),
            null,
            encoding(old.getRepetition_level_encoding()),
            encoding(old.getDefinition_level_encoding()),
            encoding(old.getEncoding()));
      } else if (page != null && page.getNum_values() > 0) {
        int repetitions = page.getRepetition_levels_byte_length();
        int levels = repetitions + page.getDefinition_levels_byte_length();
        return DataPageV2.uncompressed(
            page.getNum_rows(),
            page.getNum_nulls(),
            page.getNum_values(),
            BytesInput.from(stored, 0, repetitions),
            BytesInput.from(stored, repetitions, levels - repetitions),
            encoding(page.getEncoding()),
            unpack(header, levels),
            null);
      }
    }
  }

  /** Reads the next page into {@link #stored}, and returns its header. */
  private PageHeader nextHeader() throws IOException {
    PageHeader header = Util.readPageHeader(in);
    int size = header.getCompressed_page_size();
    if (size > source.file().length() - in.getPos()) {
      throw new EOFException();
    }
    stored = atLeast(size, stored);
    IOUtils.readFully(in, stored, 0, size);
    if (header.isSetCrc()) {
      CRC32 checksum = new CRC32();
      checksum.update(stored, 0, size);
      if ((int) checksum.getValue() != header.getCrc()) {
        throw new IOException("a page's checksum is wrong");
      }
    }
    return header;
  }

  private static byte[] atLeast(int size, byte[] buffer) {
    return size <= buffer.length ? buffer : new byte[size + size / 16];
  }

  /** The page's bytes from an offset on, before which they are never compressed. */
  private BytesInput unpack(PageHeader header, int from) throws IOException {
    int length = header.getCompressed_page_size() - from;
    int size = header.getUncompressed_page_size() - from;
    if (codec == CompressionCodec.UNCOMPRESSED
        || size == 0
        || (header.isSetData_page_header_v2()
            && !header.getData_page_header_v2().isIs_compressed())) {
      return BytesInput.from(stored, from, Math.min(size, length));
    }
    unpacked = atLeast(size, unpacked);
    InputStream packed = new ByteArrayInputStream(stored, from, length);
    long got =
        switch (codec) {
          case SNAPPY ->
              SnappyDecoder.size(stored, from, length) == size
                  ? SnappyDecoder.decode(stored, from, length, unpacked)
                  : -1;
          case ZSTD -> ZstdDecoder.decode(stored, from, length, unpacked, size);
          case LZ4_RAW -> rawLz4(from, length, size);
          case LZ4 -> anyLz4(from, length, size);
          case LZO -> readAll(new LzoCodec().createInputStream(packed), size);
          case BROTLI -> readAll(new BrotliInputStream(packed), size);
          default -> readAll(new GZIPInputStream(packed, 1 << 16), size);
        };
    if (got != size) {
      throw new IOException("a page's size is wrong");
    }
    return BytesInput.from(unpacked, 0, size);
  }

  /** Writers disagree on what "LZ4" is: Hadoop's blocks, LZ4's own frames, or one raw block. */
  private long anyLz4(int from, int length, int size) {
    try {
      if (readAll(HadoopBlocks.lz4(new ByteArrayInputStream(stored, from, length)), size) == size) {
        return size;
      }
    } catch (IOException | IllegalArgumentException notFramed) {
      // If it is damaged, it fails as a raw block too.
    }
    return rawLz4(from, length, size);
  }

  private long rawLz4(int from, int length, int size) {
    return new Lz4Decompressor().decompress(stored, from, length, unpacked, 0, size);
  }

  /** Reads to the stream's end, where it checks itself. */
  private long readAll(InputStream page, int size) throws IOException {
    try (page) {
      return page.readNBytes(unpacked, 0, size) + (page.read() < 0 ? 0L : 1L);
    }
  }

  private static Encoding encoding(org.apache.parquet.format.Encoding stored) {
    return Encoding.valueOf(stored.name());
  }
}
