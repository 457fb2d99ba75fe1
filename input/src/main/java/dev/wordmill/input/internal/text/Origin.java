package dev.wordmill.input.internal.text;

/**
 * Where a stream starts in its file, so that messages can name a place in it.
 *
 * @param file what messages call the file
 * @param offset where the stream's first byte is
 * @param within what offsets count, if not the stored bytes, as in " of the unpacked text"
 */
public record Origin(String file, long offset, String within) {
  public String at(long position) {
    return file + ", byte " + (offset + position) + within;
  }

  public Origin plus(long bytes) {
    return new Origin(file, offset + bytes, within);
  }

  /** The origin of text that was made from this stream, and so has offsets of its own. */
  public Origin derived(String what) {
    return new Origin(file, 0, " of the " + what + (offset == 0 ? "" : " from byte " + offset));
  }
}
