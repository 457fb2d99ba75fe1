/** What was measured: the records of results.json, and their file. */
package dev.wordmill.results;
