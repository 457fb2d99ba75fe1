package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.MissingConnectorException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to read.
 *
 * @param length its size as stored
 * @param group the group of all its words, or null if that is for its records to say
 */
public record InputFile(FileName id, long length, @Nullable String group, Placement placement) {
  public InputFile(Path path, long length) {
    this(path, length, Placement.NONE);
  }

  InputFile(Path path, long length, Placement placement) {
    this(FileName.of(path), length, null, placement);
  }

  public InputFile inGroup(@Nullable String other) {
    return new InputFile(id, length, other, placement);
  }

  public Path path() {
    return id.path();
  }

  /** Whether it is on this machine. Hadoop's local file system cannot open every legal name. */
  public boolean isLocal() {
    return id.folder().startsWith("file:");
  }

  /** What messages call it. */
  public String name() {
    Path path = path();
    String stream = StandardInput.origin(path.getName());
    return stream != null ? stream : Locations.describe(path);
  }

  /** The stored bytes from an offset to the listed length. Reading fails if the file has shrunk. */
  public InputStream open(long offset, Configuration conf) throws IOException {
    return StoredBytes.open(this, offset, conf);
  }

  /**
   * The file system of an input. A missing connector is an {@link InputException}, as no retry
   * would help.
   */
  static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    try {
      return Locations.fileSystem(path, conf);
    } catch (MissingConnectorException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
  }
}
