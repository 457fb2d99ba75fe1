/** Saves and reads the history files that Hadoop keeps of finished jobs. */
package dev.wordmill.cluster.history;
