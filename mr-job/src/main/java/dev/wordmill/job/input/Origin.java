package dev.wordmill.job.input;

/**
 * Names places in a stream for messages.
 *
 * @param offset where the stream's first byte is
 * @param within what offsets count, if not the stored bytes, as in " of the unpacked text"
 */
record Origin(InputFile file, long offset, String within) {
  String at(long position) {
    return file.name() + ", byte " + (offset + position) + within;
  }

  Origin plus(long bytes) {
    return new Origin(file, offset + bytes, within);
  }

  /** The origin of text that was made from this stream, and so has offsets of its own. */
  Origin derived(String what) {
    return new Origin(file, 0, " of the " + what + (offset == 0 ? "" : " from byte " + offset));
  }
}
