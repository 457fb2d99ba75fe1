package dev.wordmill.job.shuffle;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.IFileInputStream;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.SpillRecord;

/** Steps through one partition of a map task's (word, count) pairs, in place. */
final class MapOutputReader implements Closeable, Comparable<MapOutputReader> {
  private static final int LONGEST_SIZES = 10;

  private final InputStream in;
  private int next;
  private int filled;
  private int wordStart;

  byte[] bytes = new byte[1 << 16];
  int keyStart;
  int keyEnd;
  long count;

  /** The bytes that it has to read. */
  final long length;

  MapOutputReader(MapOutputFile files, int partition, JobConf conf) throws IOException {
    IndexRecord place = new SpillRecord(files.getOutputIndexFile(), conf).getIndex(partition);
    FSDataInputStream file = FileSystem.getLocal(conf).getRaw().open(files.getOutputFile());
    file.seek(place.startOffset);
    length = place.partLength;
    in = new IFileInputStream(file, length, conf);
  }

  /** Moves to the next pair, if there is one. */
  boolean advance() throws IOException {
    require(LONGEST_SIZES);
    int keySize = (int) number();
    if (keySize < 0) {
      return false;
    }
    int valueSize = (int) number();
    require(keySize + valueSize);
    keyStart = next;
    wordStart = next + WritableUtils.decodeVIntSize(bytes[next]);
    keyEnd = next + keySize;
    next = keyEnd;
    count = number();
    return true;
  }

  private long number() throws IOException {
    if (bytes[next] >= -1) {
      return bytes[next++];
    }
    long number = WritableComparator.readVLong(bytes, next);
    next += WritableUtils.decodeVIntSize(bytes[next]);
    return number;
  }

  private void require(int size) throws IOException {
    if (filled - next < size) {
      byte[] target = size > bytes.length ? new byte[size] : bytes;
      System.arraycopy(bytes, next, target, 0, filled - next);
      bytes = target;
      filled -= next;
      next = 0;
      filled += in.readNBytes(bytes, filled, bytes.length - filled);
    }
  }

  @Override
  public int compareTo(MapOutputReader other) {
    return Arrays.compareUnsigned(
        bytes, wordStart, keyEnd, other.bytes, other.wordStart, other.keyEnd);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
