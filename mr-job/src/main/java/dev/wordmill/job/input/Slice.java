package dev.wordmill.job.input;

/**
 * A part of a file for one task: the text that starts within a range of its stored bytes. Tasks can
 * also share a file that cannot be cut. Each then decodes all of it, and keeps one stripe of
 * blocks.
 */
public record Slice(InputFile file, long start, long end, int stripe, int stripes) {
  public static Slice of(InputFile file, long start, long end) {
    return new Slice(file, start, end, 0, 1);
  }

  public static Slice whole(InputFile file) {
    return of(file, 0, file.length());
  }

  public long length() {
    return end - start;
  }
}
