package dev.wordmill.tokenizers;

/** What a tokenizer's words are good for. */
public enum Purpose {
  /** Word lists: its words are those that a reader would mark, and gold text can score them. */
  WORD_LISTS,
  /** A search index: stems, base forms or n-grams, perhaps without stop words. */
  SEARCH,
  /** The input of a language model. */
  MODEL_TOKENS
}
