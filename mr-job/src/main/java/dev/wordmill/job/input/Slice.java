package dev.wordmill.job.input;

/**
 * A part of a file for one task: the text that starts within a range of its stored bytes. The local
 * runner's tasks can also take turns at a file that cannot be cut.
 *
 * @param sharers the number of slices that take turns at this range; 1 for a task's own
 * @param share what those slices have in common, and no others
 */
public record Slice(InputFile file, long start, long end, int sharers, long share) {
  public static Slice of(InputFile file, long start, long end) {
    return new Slice(file, start, end, 1, 0);
  }

  public static Slice whole(InputFile file) {
    return of(file, 0, file.length());
  }

  public long length() {
    return end - start;
  }
}
