package dev.wordmill.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output that fails at once on a full disk, which a {@code PrintStream} would ignore. */
final class StandardOutput extends OutputStream {
  private final OutputStream out;
  private boolean pipeClosed;

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      if (!pipeClosed) {
        out.write(bytes, offset, length);
      }
    } catch (IOException e) {
      // A reader such as head closes the pipe early, and that is not a failure.
      pipeClosed = "Broken pipe".equals(e.getMessage());
      if (!pipeClosed) {
        throw new IOException("cannot write to standard output: " + e.getMessage(), e);
      }
    }
  }
}
