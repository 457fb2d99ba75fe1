/**
 * Names in, records of valid UTF-8 out. The types of this package are documented for users. Other
 * modules also use {@code files} to list the input, {@code split} to divide it among tasks, and
 * {@code read} to read it.
 */
package dev.wordmill.input;
