/**
 * Fits a cost model to measured jobs, and predicts others. It is pure arithmetic; docs/planning.md
 * has the formulas.
 */
package dev.wordmill.planner;
