/** Starts and stops HDFS and YARN on this machine's loopback, and hands out their configuration. */
package dev.wordmill.minicluster;
