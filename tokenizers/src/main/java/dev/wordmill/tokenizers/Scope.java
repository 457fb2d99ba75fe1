package dev.wordmill.tokenizers;

/** How much of the text a tokenizer must see at once, which decides where the job may cut it. */
public enum Scope {
  /**
   * A chunk: the text between two of space, tab, CR, LF and form feed. The words of a line are
   * exactly those of its chunks, so the job may count chunks first and cut each distinct one once.
   */
  CHUNK,
  /** A line. A very long one comes in pieces that end at white space, whatever the splits. */
  LINE,
  /** A whole line, however long. One past the limit is refused. */
  WHOLE_LINE,
  /**
   * One value of a record, with its line breaks. In plain text it is a line, and a very long one
   * comes in pieces that are split before a run of spaces.
   */
  RECORD;

  /** Whether the text may always be cut at this byte. */
  public boolean isBoundary(byte b) {
    return b == '\n' || b == '\r' || (this == CHUNK && (b == ' ' || b == '\t' || b == '\f'));
  }
}
