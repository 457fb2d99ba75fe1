package dev.wordmill.job.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** One map task's input. */
public final class TextSplit extends InputSplit implements Writable {
  private final List<Slice> slices = new ArrayList<>();
  private String[] hosts = {};

  /** For Hadoop, which then calls {@link #readFields}. */
  public TextSplit() {}

  TextSplit(List<Slice> slices, String[] hosts) {
    this.slices.addAll(slices);
    this.hosts = hosts;
  }

  public List<Slice> slices() {
    return List.copyOf(slices);
  }

  @Override
  public long getLength() {
    long length = 0;
    for (Slice slice : slices) {
      length += slice.length() / slice.sharers();
    }
    return length;
  }

  @Override
  public String[] getLocations() {
    return hosts.clone();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(slices.size());
    for (Slice slice : slices) {
      Text.writeString(out, slice.file().path().toUri().toString());
      out.writeLong(slice.file().length());
      out.writeLong(slice.start());
      out.writeLong(slice.end());
      out.writeInt(slice.sharers());
      out.writeLong(slice.share());
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    slices.clear();
    for (int left = in.readInt(); left > 0; left--) {
      InputFile file = new InputFile(new Path(URI.create(Text.readString(in))), in.readLong());
      slices.add(new Slice(file, in.readLong(), in.readLong(), in.readInt(), in.readLong()));
    }
  }

  @Override
  public String toString() {
    return slices.size() + " slices" + (slices.isEmpty() ? "" : ", from " + slices.get(0));
  }
}
