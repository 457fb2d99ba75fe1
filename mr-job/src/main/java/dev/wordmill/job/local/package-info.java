/** Makes Hadoop's local runner start quickly and use all cores. */
package dev.wordmill.job.local;
