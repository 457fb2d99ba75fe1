package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.text.BulkStream;
import dev.wordmill.storage.Locations;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.MemoryMappedFileInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/**
 * A file's bytes up to the length that it was listed with. What it has gained since is left out,
 * and reading fails if it has lost any.
 */
final class StoredBytes extends BulkStream {
  /** A large file is memory-mapped this much at a time, which saves a copy in the kernel. */
  private static final int MAPPED_WINDOW = 16 << 20;

  private final InputFile file;
  private final InputStream in;

  /** The channel of a memory-mapped file, to check that it has not shrunk; null for any other. */
  private final @Nullable FileChannel mapped;

  private long left;

  private StoredBytes(InputFile file, long offset, InputStream in, @Nullable FileChannel mapped) {
    this.file = file;
    this.in = in;
    this.mapped = mapped;
    left = file.length() - offset;
  }

  static InputStream open(InputFile file, long offset, Configuration conf) throws IOException {
    try {
      return file.isLocal() ? local(file, offset) : remote(file, offset, conf);
    } catch (EOFException e) {
      throw shrunk(file);
    } catch (AccessDeniedException | AccessControlException e) {
      throw new InputException("no permission to read " + file.name(), e);
    } catch (NoSuchFileException | FileNotFoundException e) {
      throw new InputException(file.name() + " was removed while it was read; run again", e);
    }
  }

  private static InputStream remote(InputFile file, long offset, Configuration conf)
      throws IOException {
    FSDataInputStream in = InputFile.fileSystem(file.path(), conf).open(file.path());
    try {
      in.seek(offset);
    } catch (IOException e) {
      in.close();
      throw e;
    }
    return new StoredBytes(file, offset, in, null);
  }

  private static InputStream local(InputFile file, long offset) throws IOException {
    Path path = Locations.onDisk(file.path());
    FileChannel channel = FileChannel.open(path);
    if (file.length() - offset < MAPPED_WINDOW || channel.size() < file.length()) {
      return new StoredBytes(file, offset, Channels.newInputStream(channel.position(offset)), null);
    }
    InputStream in =
        MemoryMappedFileInputStream.builder().setPath(path).setBufferSize(MAPPED_WINDOW).get();
    in.skipNBytes(offset);
    return new StoredBytes(file, offset, in, channel);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (left <= 0) {
      return -1;
    }
    int read;
    try {
      checkMapped();
      read = in.read(buffer, offset, (int) Math.min(length, left));
      checkMapped();
    } catch (InternalError | IOException e) {
      checkMapped();
      throw e;
    }
    if (read < 0) {
      throw shrunk(file);
    }
    left -= read;
    return read;
  }

  /** Past the end of a file that was cut, mapped memory gives zeros or, later, an InternalError. */
  private void checkMapped() throws IOException {
    if (mapped != null && mapped.size() < file.length()) {
      throw shrunk(file);
    }
  }

  static InputException shrunk(InputFile file) {
    return new InputException(
        "%s had %s bytes, and was cut short while it was read; count a copy that does not change"
            .formatted(file.name(), file.length()));
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(in, mapped);
  }
}
