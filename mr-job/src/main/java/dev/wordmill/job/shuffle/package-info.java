/**
 * Shortcuts through Hadoop's sort and shuffle for in-mapper mode, whose words come sorted. Each
 * falls back on Hadoop's own code.
 */
package dev.wordmill.job.shuffle;
