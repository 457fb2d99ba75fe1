/** What a job leaves for others to read: its lines of counts, and its counters. */
package dev.wordmill.job.format;
