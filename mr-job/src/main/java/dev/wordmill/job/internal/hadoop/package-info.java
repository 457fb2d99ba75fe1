/**
 * All that rests on classes which Hadoop marks private, and so may break with a new Hadoop: the
 * shortcuts through its sort and shuffle, its history files, and the ways round its login and its
 * submission.
 */
package dev.wordmill.job.internal.hadoop;
