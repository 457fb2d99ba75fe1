package dev.wordmill.planner.model;

/**
 * The seconds of a job's phases, which follow each other.
 *
 * @param startup all that is outside its tasks, the job's end included
 * @param shuffle the copying that is left when the last map has ended
 */
public record Phases(double startup, double map, double shuffle, double reduce) {
  public double total() {
    return startup + map + shuffle + reduce;
  }
}
