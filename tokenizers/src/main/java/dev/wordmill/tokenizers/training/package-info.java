/** Trains models for the pointwise tokenizer, and lists the words of ICU's dictionaries. */
@NullMarked
package dev.wordmill.tokenizers.training;

import org.jspecify.annotations.NullMarked;
