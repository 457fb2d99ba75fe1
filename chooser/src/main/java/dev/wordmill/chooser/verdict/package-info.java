/** Chooses a tokenizer for each language and for the whole sample. Start at {@code Choice}. */
@NullMarked
package dev.wordmill.chooser.verdict;

import org.jspecify.annotations.NullMarked;
