package dev.wordmill.results;

import java.util.List;

/**
 * Where one row's CPU time went, in a profiled run apart from its timed trials.
 *
 * @param flameGraph the file name of its flame graph, in the run's folder {@link #FOLDER}
 * @param topFrames the frames with the most samples of their own, the largest first
 */
public record CpuProfile(Variant variant, String flameGraph, List<Frame> topFrames) {
  public static final String FOLDER = "profiles";

  /** A method, and its share of all samples, from 0 to 1. */
  public record Frame(String name, double share) {}

  public CpuProfile {
    if (!flameGraph.matches("[\\w-]+\\.html")) {
      throw new IllegalArgumentException("flameGraph must be the plain name of an HTML file");
    }
  }
}
