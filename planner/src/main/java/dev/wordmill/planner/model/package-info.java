/**
 * An analytical cost model of the job. It is pure arithmetic: it reads no input and runs no job.
 *
 * <p>A {@code Profile} holds what was measured: the fitted {@code Costs} of each combiner mode, and
 * the {@code TextStatistics} with the vocabulary's growth curve. From those, {@code MapVolume}
 * derives how many pairs a task emits, spills and shuffles. {@code LocalModel} and {@code
 * YarnModel} schedule the tasks in waves on the {@code Hardware}, and limit each phase by its
 * slowest resource. {@code Planner} searches the open settings and adds a prediction interval, and
 * {@code Sizing} searches the number of nodes.
 */
package dev.wordmill.planner.model;
