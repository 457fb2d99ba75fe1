/** Runs the job on a local runner or a cluster, keeps its files safe, and reports on it. */
package dev.wordmill.job.run;
