package dev.wordmill.job.input;

/** A stretch of valid UTF-8 that ends at a boundary. It is good until the next one is read. */
public final class Block {
  private final byte[] bytes;
  private final int end;
  private final Origin origin;

  Block(byte[] bytes, int end, Origin origin) {
    this.bytes = bytes;
    this.end = end;
    this.origin = origin;
  }

  /** The text is in this array, from 0 to {@link #end}. */
  public byte[] bytes() {
    return bytes;
  }

  public int end() {
    return end;
  }

  /** The file and offset of an index into {@link #bytes}, for messages. */
  public String where(int index) {
    return origin.at(index);
  }

  Origin origin() {
    return origin;
  }
}
