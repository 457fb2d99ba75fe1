/**
 * Text in, words out, with no Hadoop. Start at {@link dev.wordmill.tokenizers.Tokenizers}; add a
 * tokenizer through {@link dev.wordmill.tokenizers.TokenizerProvider}.
 */
package dev.wordmill.tokenizers;
