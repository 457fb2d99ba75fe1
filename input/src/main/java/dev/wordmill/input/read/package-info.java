/** Reads ranges of files as blocks, through their codec, charset and format. */
package dev.wordmill.input.read;
