/** Sums words in bounded memory, with no Hadoop. */
package dev.wordmill.job.table;
