/** Profiles a JVM with async-profiler, and turns its samples into a flame graph and top frames. */
package dev.wordmill.harness.profile;
