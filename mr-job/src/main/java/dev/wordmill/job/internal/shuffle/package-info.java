/**
 * Sorts map output and takes it to the reducers. The direct shuffle uses Hadoop's private classes.
 */
package dev.wordmill.job.internal.shuffle;
