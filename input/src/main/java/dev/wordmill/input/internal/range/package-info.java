/**
 * Opens a byte range of a file: detects its codec, charset and format, and finds its boundaries.
 */
package dev.wordmill.input.internal.range;
