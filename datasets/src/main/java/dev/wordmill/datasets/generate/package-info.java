/** Writes seeded text that is the same on every machine, with its manifest. */
package dev.wordmill.datasets.generate;
