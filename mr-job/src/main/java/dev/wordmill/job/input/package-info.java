/**
 * The one way to read input: from names to files, to splits, to blocks of valid UTF-8, through
 * compression, charsets and fields.
 */
package dev.wordmill.job.input;
