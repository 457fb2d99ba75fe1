/** What each tokenizer does with a sample. */
package dev.wordmill.chooser.internal.evidence;
