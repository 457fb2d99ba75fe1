package dev.wordmill.results;

/**
 * A program that a user gave with {@code --program} or {@code --jar}. Its command and its path are
 * never stored, so results cannot run it.
 *
 * @param option {@code --program} or {@code --jar}
 * @param digest a few digits of a SHA-256, which are enough to tell whether it has changed
 */
public record OwnProgram(String name, String option, String digest) {
  @Override
  public String toString() {
    return name + " (" + digest + ")";
  }
}
