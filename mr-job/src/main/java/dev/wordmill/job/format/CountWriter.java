package dev.wordmill.job.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.job.counts.CountSink;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Writes {@code word<TAB>count} lines. */
public final class CountWriter implements Closeable {
  /** The 19 digits of the largest count, and a line feed. */
  private static final int LONGEST_COUNT = 20;

  private final OutputStream out;
  private final byte[] separator;
  private byte[] buffer = new byte[1 << 16];
  private int filled;

  public CountWriter(OutputStream out) {
    this(out, "\t");
  }

  /** With another separator in the tab's place. */
  public CountWriter(OutputStream out, String separator) {
    this.out = out;
    this.separator = separator.getBytes(UTF_8);
  }

  /** Writes one line. The count must not be negative. */
  public void write(byte[] utf8, int start, int end, long count) throws IOException {
    int length = end - start;
    int longest = length + separator.length + LONGEST_COUNT;
    if (longest > buffer.length - filled) {
      flush();
      if (longest > buffer.length) {
        buffer = new byte[longest];
      }
    }
    System.arraycopy(utf8, start, buffer, filled, length);
    int digits = filled + length;
    for (byte b : separator) {
      buffer[digits++] = b;
    }
    int at = digits;
    for (long rest = count; rest >= 10; rest /= 10) {
      at++;
    }
    buffer[at + 1] = '\n';
    filled = at + 2;
    for (long rest = count; at >= digits; rest /= 10) {
      buffer[at--] = (byte) ('0' + rest % 10);
    }
  }

  /** This as a sink, which throws {@link UncheckedIOException}. */
  public CountSink asSink() {
    return (utf8, start, end, count) -> {
      try {
        write(utf8, start, end, count);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  /** Hands the lines so far to the stream. */
  public void flush() throws IOException {
    out.write(buffer, 0, filled);
    filled = 0;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      flush();
    }
  }
}
