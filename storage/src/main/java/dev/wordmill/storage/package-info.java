/** Safe writing to any file system: claim an output, draft it privately, and publish it whole. */
package dev.wordmill.storage;
