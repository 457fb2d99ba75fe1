/** Parses arguments, wires the modules together, and prints. */
package dev.wordmill.cli;
