/** Sums words in bounded memory, and hands them out in byte order. It knows nothing of Hadoop. */
package dev.wordmill.job.table;
