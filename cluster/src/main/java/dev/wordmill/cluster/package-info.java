/** Where a job runs: in this process, on the mini cluster or on YARN. */
package dev.wordmill.cluster;
