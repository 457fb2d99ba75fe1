package dev.wordmill.job.counts;

/** A word, and how often it occurs. */
public record Count(String word, long count) {}
