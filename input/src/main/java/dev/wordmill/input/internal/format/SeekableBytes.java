package dev.wordmill.input.internal.format;

import dev.wordmill.input.files.InputFile;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSInputStream;
import org.jspecify.annotations.Nullable;

/** A file's stored bytes, for a format's library that needs to seek. */
public final class SeekableBytes extends FSInputStream {
  private static final int BUFFER_BYTES = 1 << 16;

  /** The disk or the network failed, which a library's caller must not take for a damaged file. */
  public static final class Failure extends IOException {
    private static final long serialVersionUID = 1;

    Failure(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  private final InputFile file;
  private final Configuration conf;
  private final byte[] one = new byte[1];
  private @Nullable InputStream in;
  private long streamAt;
  private long position;

  public SeekableBytes(InputFile file, Configuration conf) {
    this.file = file;
    this.conf = conf;
  }

  @Override
  public void seek(long offset) throws EOFException {
    if (offset < 0 || offset > file.length()) {
      throw new EOFException("it has no byte " + offset);
    }
    position = offset;
  }

  @Override
  public long getPos() {
    return position;
  }

  @Override
  public boolean seekToNewSource(long offset) {
    return false;
  }

  @Override
  public int read() throws IOException {
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      if (in == null || position < streamAt || position > streamAt + BUFFER_BYTES) {
        close();
        in = new BufferedInputStream(file.open(position, conf), BUFFER_BYTES);
      } else if (position > streamAt) {
        in.skipNBytes(position - streamAt);
      }
      int read = in.read(buffer, offset, length);
      position += Math.max(0, read);
      streamAt = position;
      return read;
    } catch (IOException e) {
      throw new Failure(e);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(in);
    in = null;
  }
}
