package dev.wordmill.tokenizers;

/** The Unicode normal form that each word is put into after it is cut. */
public enum Normalization {
  NONE,
  NFC,
  NFKC
}
