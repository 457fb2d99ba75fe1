/** Samples, profiles and fingerprints corpora. All reading goes through the job's own input. */
package dev.wordmill.datasets;
