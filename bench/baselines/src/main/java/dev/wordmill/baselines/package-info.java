/**
 * The peers that Wordmill is timed against, each a program of its own that shares no code with it.
 */
package dev.wordmill.baselines;
