/** The program that {@code hadoop jar} starts. */
package dev.wordmill.job.internal.jar;
