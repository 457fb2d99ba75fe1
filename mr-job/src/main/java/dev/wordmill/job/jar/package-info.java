/** Chooses the parts of the job jar that a cluster is sent. */
package dev.wordmill.job.jar;
