package dev.wordmill.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output that fails at once on a full disk, where a {@code PrintStream} goes on. */
final class StandardOutput extends OutputStream {
  private final OutputStream out;
  private boolean readerLeft;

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
      if (!readerLeft) {
        out.write(bytes, offset, length);
      }
    } catch (IOException e) {
      // A reader such as head leaves when it has seen enough, which is no failure.
      readerLeft = "Broken pipe".equals(e.getMessage());
      if (!readerLeft) {
        throw new IOException("cannot write to standard output: " + e.getMessage(), e);
      }
    }
  }
}
