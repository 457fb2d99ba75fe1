package dev.wordmill.input.read;

import dev.wordmill.tokenizers.Scope;

/** Valid UTF-8 that ends where a tokenizer allows. Reading the next block overwrites it. */
public interface Block {
  /** Receives some text and its group, which is empty if it has none. */
  interface Intake {
    void add(String group, byte[] text, int start, int end);
  }

  /** The text is in this array, from 0 to {@link #end}. */
  byte[] bytes();

  int end();

  /** The file and offset of an index into {@link #bytes}, for messages. */
  String where(int index);

  /**
   * Passes on the text in parts that a tokenizer can each take in one call. For {@link
   * Scope#RECORD}, those are the values or the lines, without their line ends. Otherwise they are
   * as large as they can be.
   */
  void forEachPart(Scope scope, boolean grouped, Intake intake);
}
