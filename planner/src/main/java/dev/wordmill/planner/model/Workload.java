package dev.wordmill.planner.model;

/**
 * The data to count.
 *
 * @param bytes as stored
 * @param fileBytes the largest file that cannot be split, or 0
 */
public record Workload(double bytes, double fileBytes, Store store) {}
