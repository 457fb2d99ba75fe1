/** Normalization, lower case, stop words and user words, which work with any tokenizer. */
@NullMarked
package dev.wordmill.tokenizers.internal.filter;

import org.jspecify.annotations.NullMarked;
