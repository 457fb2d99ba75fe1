package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Container.Use;
import io.airlift.compress.lz4.Lz4Codec;
import io.airlift.compress.lzo.LzoCodec;
import io.airlift.compress.zstd.ZstdCodec;
import java.io.EOFException;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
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

  /** The classes of key and value that are understood. */
  private enum Kind {
    TEXT,
    BYTES,
    NUMBER,
    OTHER
  }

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
    key = new Part(reader.getKeyClassName());
    value = new Part(reader.getValueClassName());
  }

  @Override
  public Map<String, Use> columns() {
    return new TreeMap<>(Map.of(KEY, key.use(), VALUE, value.use()));
  }

  @Override
  public String usualField() {
    return VALUE;
  }

  @Override
  public void select(Set<String> fields, @Nullable String group) throws IOException {
    key.isField = fields.contains(KEY);
    key.isGroup = KEY.equals(group);
    value.isField = fields.contains(VALUE);
    value.isGroup = VALUE.equals(group);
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
    if (value.isField || value.isGroup) {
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
    final Kind kind;
    boolean isField;
    boolean isGroup;

    Part(String className) {
      kind =
          switch (className) {
            case "org.apache.hadoop.io.Text" -> Kind.TEXT;
            case "org.apache.hadoop.io.BytesWritable" -> Kind.BYTES;
            case "org.apache.hadoop.io.IntWritable", "org.apache.hadoop.io.LongWritable" ->
                Kind.NUMBER;
            default -> Kind.OTHER;
          };
    }

    Use use() {
      return kind == Kind.OTHER ? Use.NONE : kind == Kind.NUMBER ? Use.LABEL : Use.TEXT;
    }

    void read(RecordBatch batch) throws IOException {
      byte[] data = bytes.getData();
      if (isGroup && use() == Use.LABEL) {
        batch.group(new BigInteger(data, 0, bytes.getLength()).toString());
        return;
      }
      int start = kind == Kind.TEXT ? WritableUtils.decodeVIntSize(data[0]) : Integer.BYTES;
      batch.addColumn(data, start, bytes.getLength(), isField, isGroup);
    }
  }

  private static final class RawReader extends SequenceFile.Reader {
    RawReader(Format.Source source) throws IOException {
      super(
          new JavaCodecs(),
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

  /** Stands in for the codecs that need Hadoop's native library, or a jar that it may lack. */
  private static final class JavaCodecs extends Configuration {
    JavaCodecs() {
      super(false);
    }

    @Override
    public Class<?> getClassByName(String name) throws ClassNotFoundException {
      return switch (name) {
        case "org.apache.hadoop.io.compress.ZStandardCodec" -> ZstdCodec.class;
        case "org.apache.hadoop.io.compress.Lz4Codec" -> Lz4Codec.class;
        case "com.hadoop.compression.lzo.LzoCodec" -> LzoCodec.class;
        default -> super.getClassByName(name);
      };
    }
  }
}
