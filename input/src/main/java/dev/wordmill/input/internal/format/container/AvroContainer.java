package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.SeekableBytes;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;

/** Fields of an Avro file. A record's other fields are passed over without being decoded. */
final class AvroContainer implements Container, DatumReader<RecordBatch> {
  /** An empty block is two zeros and a sync marker. */
  private static final int EMPTY_BLOCK_BYTES = 18;

  private static final String UNKNOWN_CODEC = "Unrecognized codec: ";

  private final Format.Source source;
  private final DataFileReader<RecordBatch> reader;
  private AvroPlan plan;
  private long blockStart;

  AvroContainer(Format.Source source) throws IOException {
    this.source = source;
    AvroCodecs.standInForSnappy();
    DataFileReader<RecordBatch> first = open();
    String codec = requireNonNullElse(first.getMetaString(DataFileConstants.CODEC), "");
    reader = AvroCodecs.standInForZstd(codec) ? open() : first;
    plan = new AvroPlan(reader.getSchema(), Map.of(), false);
  }

  private DataFileReader<RecordBatch> open() throws IOException {
    try {
      return new DataFileReader<>(new Input(source.stored(), source.file().length()), this);
    } catch (AvroRuntimeException e) {
      String message = String.valueOf(e.getMessage());
      if (message.startsWith(UNKNOWN_CODEC)) {
        throw new InputException(
            "%s is compressed with '%s', which is not one of Avro's codecs; write it with snappy, zstandard or deflate"
                .formatted(source.file().name(), message.substring(UNKNOWN_CODEC.length())),
            e);
      }
      throw e;
    }
  }

  @Override
  public List<Column> columns() {
    return plan.columns();
  }

  @Override
  public void select(Map<Column, ColumnSink> sinks, boolean grouped) throws IOException {
    plan = new AvroPlan(reader.getSchema(), sinks, grouped);
    if (source.start() > 0) {
      reader.sync(source.start());
    }
  }

  @Override
  public void setSchema(Schema schema) {
    // The steps are planned once the fields are known.
  }

  @Override
  public RecordBatch read(RecordBatch batch, Decoder in) throws IOException {
    plan.read(in, batch);
    return batch;
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    while (!reader.pastSync(source.end())) {
      blockStart = reader.previousSync();
      if (reader.hasNext()) {
        reader.next(batch);
        return true;
      } else if (reader.getBlockCount() != 0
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
  public boolean isAtAnotherFile() throws IOException {
    return blockStart > 0
        && JoinedFiles.startsAt(source, blockStart, ContainerFormat.AVRO.signature);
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
