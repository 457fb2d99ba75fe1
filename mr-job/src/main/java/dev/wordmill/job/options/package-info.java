/** The job's settings as named options and properties. */
package dev.wordmill.job.options;
