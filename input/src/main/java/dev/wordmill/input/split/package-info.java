/** How files are divided among map tasks. */
package dev.wordmill.input.split;
