/** Runs each tokenizer on a sample, and holds the gold text and treebank scores that judge it. */
@NullMarked
package dev.wordmill.chooser.internal.evidence;

import org.jspecify.annotations.NullMarked;
