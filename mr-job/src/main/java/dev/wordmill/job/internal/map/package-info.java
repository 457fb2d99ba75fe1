/** The map phase: reads blocks of text, and emits their words. */
package dev.wordmill.job.internal.map;
