/** The reduce phase: sums each word, and writes the list. */
package dev.wordmill.job.internal.reduce;
