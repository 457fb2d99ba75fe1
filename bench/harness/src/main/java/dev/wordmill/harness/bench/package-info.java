/** Runs suites of whole jobs and JMH benchmarks, and records them. */
package dev.wordmill.harness.bench;
