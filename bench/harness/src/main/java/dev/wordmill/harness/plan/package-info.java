/** Measures what the planner needs: calibration runs, job histories and validation. */
package dev.wordmill.harness.plan;
