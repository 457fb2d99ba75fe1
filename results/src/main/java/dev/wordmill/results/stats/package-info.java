/** Intervals, warnings and comparisons, from raw samples. */
package dev.wordmill.results.stats;
