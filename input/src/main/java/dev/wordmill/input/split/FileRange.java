package dev.wordmill.input.split;

import dev.wordmill.input.files.InputFile;

/**
 * A part of a file for one task: the text that starts within a range of its stored bytes. The local
 * runner's tasks can also take turns at a file that cannot be split.
 *
 * @param sharers the number of ranges that take turns at this range; 1 for a task's own
 * @param share what those ranges have in common, and no others of the job
 */
public record FileRange(InputFile file, long start, long end, int sharers, long share) {
  public static FileRange of(InputFile file, long start, long end) {
    return new FileRange(file, start, end, 1, 0);
  }

  public static FileRange whole(InputFile file) {
    return of(file, 0, file.length());
  }

  public long length() {
    return end - start;
  }
}
