/** Traces the job on a small input, for {@code wordmill explain}. */
package dev.wordmill.job.explain;
