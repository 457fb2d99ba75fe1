package dev.wordmill.job.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import org.apache.commons.io.input.MemoryMappedFileInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/** A file to read, with its size as stored. */
public record InputFile(Path path, long length) {
  /** A large file is mapped this much at a time, which spares the kernel a copy. */
  private static final int MAPPED_WINDOW = 16 << 20;

  /** Whether it is on this machine. Hadoop's local file system cannot open every legal name. */
  public boolean isLocal() {
    return Locations.isLocal(path);
  }

  /** What messages call it. */
  public String name() {
    if (path.getName().equals(StandardInput.NAME)) {
      return StandardInput.NAME;
    }
    return isLocal() ? path.toUri().getPath() : path.toString();
  }

  /** The extension of what it holds, in lower case: {@code csv} for {@code a.CSV.gz}. */
  String extension() {
    String name = path.getName().toLowerCase(Locale.ROOT);
    if (Compression.byName(this) != Compression.NONE) {
      name = name.substring(0, name.lastIndexOf('.'));
    }
    return name.indexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
  }

  /** The stored bytes, from an offset on. */
  public InputStream open(long offset, Configuration conf) throws IOException {
    if (!isLocal()) {
      FSDataInputStream in = path.getFileSystem(conf).open(path);
      in.seek(offset);
      return in;
    }
    try {
      java.nio.file.Path file = java.nio.file.Path.of(path.toUri());
      if (length - offset < MAPPED_WINDOW) {
        return Channels.newInputStream(FileChannel.open(file).position(offset));
      }
      InputStream in =
          MemoryMappedFileInputStream.builder().setPath(file).setBufferSize(MAPPED_WINDOW).get();
      in.skipNBytes(offset);
      return in;
    } catch (AccessDeniedException e) {
      throw new InputException("no permission to read " + name(), e);
    } catch (NoSuchFileException e) {
      throw new InputException(name() + " was removed while the job ran", e);
    }
  }
}
