package dev.wordmill.input.files;

import java.net.URI;
import org.apache.hadoop.fs.Path;

/**
 * A file's URI, in two parts. The files of a folder share the first, so a name takes a sixth of the
 * memory of Hadoop's path.
 *
 * @param folder up to and with the last slash
 */
public record FileName(String folder, String leaf) implements Comparable<FileName> {
  static FileName of(Path path) {
    String uri = path.toUri().toString();
    int end = uri.lastIndexOf('/') + 1;
    return new FileName(uri.substring(0, end).intern(), uri.substring(end));
  }

  Path path() {
    return new Path(URI.create(toString()));
  }

  @Override
  public int compareTo(FileName other) {
    return folder.equals(other.folder)
        ? leaf.compareTo(other.leaf)
        : toString().compareTo(other.toString());
  }

  @Override
  public String toString() {
    return folder + leaf;
  }
}
