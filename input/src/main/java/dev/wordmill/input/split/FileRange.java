package dev.wordmill.input.split;

import dev.wordmill.input.files.InputFile;

/**
 * A part of a file for one task: the text that starts within a range of its stored bytes. Under the
 * local runner, several tasks can also share a file that cannot be split, and take its blocks in
 * turn.
 *
 * @param sharers the number of tasks that share this range; 1 if it is not shared
 * @param share the ID by which those tasks find each other, unique within the job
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
