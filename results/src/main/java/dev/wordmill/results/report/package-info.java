/** Turns a run into its reports. */
package dev.wordmill.results.report;
