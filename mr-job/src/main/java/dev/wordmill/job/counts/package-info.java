/** The job's output: lines of a word, a tab and a count, in the words' byte order. */
package dev.wordmill.job.counts;
