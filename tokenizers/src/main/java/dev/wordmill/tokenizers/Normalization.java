package dev.wordmill.tokenizers;

/** The form that text is put into before it is cut. */
public enum Normalization {
  NONE,
  NFC,
  /** NFKC, but for Thai and Lao sara am, which stays in one piece. */
  NFKC,
  /**
   * NFC with no invisible characters, one kind of space and of apostrophe, and one spelling for
   * what differs only in width, shape or encoding.
   */
  CLEAN
}
