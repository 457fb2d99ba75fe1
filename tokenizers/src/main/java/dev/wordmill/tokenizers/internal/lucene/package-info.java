/** Lucene's tokenizers and analyzers, and users' chains of its factories. */
package dev.wordmill.tokenizers.internal.lucene;
