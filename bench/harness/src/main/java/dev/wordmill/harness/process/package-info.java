/** Starts other processes from the install, and measures them. */
package dev.wordmill.harness.process;
