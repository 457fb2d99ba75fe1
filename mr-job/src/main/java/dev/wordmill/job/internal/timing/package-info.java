/**
 * Splits a job's wall time into parts. Tasks mark the part that they are in, a sampler adds the
 * marks up in counters, and the client scales those to the wall time.
 */
package dev.wordmill.job.internal.timing;
