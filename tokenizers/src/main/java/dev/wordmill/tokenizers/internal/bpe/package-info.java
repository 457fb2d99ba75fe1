/** The byte-pair encodings of language models. */
package dev.wordmill.tokenizers.internal.bpe;
