package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Column.Use;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/**
 * The keys and values of a SequenceFile. They are read as bytes, so no class of theirs is needed.
 */
final class SequenceContainer implements Container {
  private static final String KEY = "key";
  private static final String VALUE = "value";

  /** A sync marker with its escape, which may end a file. */
  private static final int SYNC_BYTES = 20;

  private final Format.Source source;
  private final SequenceFile.Reader reader;
  private final SequenceFile.ValueBytes storedValue;
  private final Part key;
  private final Part value;
  private long position;
  private long lastSync;
  private boolean ended;

  SequenceContainer(Format.Source source) throws IOException {
    this.source = source;
    reader = source.closing(new RawReader(source));
    storedValue = reader.createValueBytes();
    key = new Part(KEY, reader.getKeyClassName());
    value = new Part(VALUE, reader.getValueClassName());
  }

  @Override
  public List<Column> columns() {
    return List.of(key.column, value.column);
  }

  @Override
  public String usualField() {
    return VALUE;
  }

  @Override
  public void select(Map<Column, ColumnSink> sinks, boolean grouped) throws IOException {
    key.sink = sinks.get(key.column);
    value.sink = sinks.get(value.column);
    syncFrom(source.start());
  }

  /** A range has the records from its first sync marker to the next range's. */
  private void syncFrom(long offset) throws IOException {
    if (offset > reader.getPosition() || lastSync > 0) {
      reader.sync(offset);
    }
    lastSync = reader.getPosition();
    ended = lastSync >= source.end();
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    if (ended) {
      return false;
    }
    position = reader.getPosition();
    int length;
    try {
      length = reader.nextRaw(key.bytes.reset(), storedValue);
    } catch (IOException e) {
      if (reader.isBlockCompressed() && isInNextRange()) {
        return false;
      }
      throw e;
    } finally {
      lastSync = reader.syncSeen() ? position : lastSync;
    }
    long left = source.file().length() - position;
    if (isInNextRange()) {
      return false;
    } else if (length < 0 && left != 0 && left != SYNC_BYTES) {
      throw new EOFException(); // Hadoop takes a block that is cut short for the end.
    } else if (length < 0) {
      return false;
    }
    key.read(batch);
    if (value.sink != null) {
      storedValue.writeUncompressedBytes(value.bytes.reset());
      value.read(batch);
    }
    return true;
  }

  private boolean isInNextRange() {
    return position >= source.end() && reader.syncSeen();
  }

  @Override
  public boolean skipPart() throws IOException {
    syncFrom(lastSync + 1);
    return true;
  }

  @Override
  public boolean isAtAnotherFile() throws IOException {
    return position > 0
        && JoinedFiles.startsAt(source, position, ContainerFormat.SEQUENCE_FILE.signature);
  }

  @Override
  public String where() {
    return "byte " + (reader.isBlockCompressed() ? lastSync : position);
  }

  @Override
  public double progress() {
    return (double) (position - source.start()) / (source.end() - source.start());
  }

  /** The key or the value. */
  private static final class Part {
    final DataOutputBuffer bytes = new DataOutputBuffer();
    final Column column;
    @Nullable ColumnSink sink;
    private final DataInputBuffer in = new DataInputBuffer();
    private final boolean isText;
    private final @Nullable Writable label;

    Part(String name, String className) {
      isText = className.equals(Text.class.getName());
      label =
          Stream.<Writable>of(
                  new BooleanWritable(),
                  new ByteWritable(),
                  new ShortWritable(),
                  new IntWritable(),
                  new LongWritable(),
                  new VIntWritable(),
                  new VLongWritable(),
                  new FloatWritable(),
                  new DoubleWritable())
              .filter(writable -> writable.getClass().getName().equals(className))
              .findAny()
              .orElse(null);
      boolean isBytes = className.equals(BytesWritable.class.getName());
      column =
          new Column(name, isText || isBytes ? Use.TEXT : label != null ? Use.LABEL : Use.NONE);
    }

    void read(RecordBatch batch) throws IOException {
      byte[] data = bytes.getData();
      if (sink == null) {
        return;
      } else if (isText) {
        sink.string(data, WritableUtils.decodeVIntSize(data[0]), bytes.getLength(), batch);
      } else if (column.use() == Use.TEXT) {
        sink.binary(data, Integer.BYTES, bytes.getLength(), batch);
      } else if (label != null) {
        in.reset(data, bytes.getLength());
        label.readFields(in);
        sink.label(label, batch);
      } else {
        sink.other(batch);
      }
    }
  }

  private static final class RawReader extends SequenceFile.Reader {
    RawReader(Format.Source source) throws IOException {
      super(
          new SequenceCodecs(),
          stream(new FSDataInputStream(source.stored())),
          length(source.file().length()));
    }

    @Override
    public synchronized Class<?> getKeyClass() {
      return Text.class;
    }

    @Override
    public synchronized Class<?> getValueClass() {
      return Text.class;
    }
  }
}
