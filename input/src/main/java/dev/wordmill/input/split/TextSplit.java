package dev.wordmill.input.split;

import dev.wordmill.input.files.InputFile;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;

/** One map task's input. */
public final class TextSplit extends InputSplit implements Writable {
  private final List<FileRange> ranges = new ArrayList<>();
  private String[] hosts = {};

  /** For Hadoop, which then calls {@link #readFields}. */
  public TextSplit() {}

  TextSplit(List<FileRange> ranges, String[] hosts) {
    this.ranges.addAll(ranges);
    this.hosts = hosts;
  }

  public List<FileRange> ranges() {
    return List.copyOf(ranges);
  }

  @Override
  public long getLength() {
    long length = 0;
    for (FileRange range : ranges) {
      length += range.length() / range.sharers();
    }
    return length;
  }

  @Override
  public String[] getLocations() {
    return hosts.clone();
  }

  /** An upper bound on the bytes that it takes in the job's index of splits. */
  long indexBytes() {
    return 1 + 2 * (1 + Long.BYTES) + Stream.of(hosts).mapToLong(host -> 2 + host.length()).sum();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(ranges.size());
    for (FileRange range : ranges) {
      Text.writeString(out, range.file().id().toString());
      out.writeLong(range.file().length());
      WritableUtils.writeString(out, range.file().group());
      out.writeLong(range.start());
      out.writeLong(range.end());
      out.writeInt(range.sharers());
      out.writeLong(range.share());
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    ranges.clear();
    for (int left = in.readInt(); left > 0; left--) {
      InputFile file =
          new InputFile(new Path(URI.create(Text.readString(in))), in.readLong())
              .inGroup(WritableUtils.readString(in));
      ranges.add(new FileRange(file, in.readLong(), in.readLong(), in.readInt(), in.readLong()));
    }
  }

  @Override
  public String toString() {
    return ranges.size()
        + " ranges"
        + (ranges.isEmpty()
            ? ""
            : ", from " + ranges.get(0).file().name() + " at " + ranges.get(0).start());
  }
}
