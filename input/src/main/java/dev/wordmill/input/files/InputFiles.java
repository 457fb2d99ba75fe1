package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * The files that some input names stand for.
 *
 * @param notes what the user should know of files that were passed over, a line each
 */
public record InputFiles(List<InputFile> files, List<String> notes) {
  public InputFiles(List<InputFile> files) {
    this(files, List.of());
  }

  /**
   * Lists files, folders, globs and URIs. A name with no scheme is on the default file system. Each
   * file has the group that its name or its partition gives it.
   */
  public static InputFiles list(List<String> names, InputOptions options, Configuration conf)
      throws IOException {
    return Listing.of(names, options, conf);
  }

  /** Lists files that are read as plain text, with no groups. */
  public static InputFiles list(List<String> names, Configuration conf) throws IOException {
    return list(names, InputOptions.DEFAULT, conf);
  }

  /** One file of each file system. */
  public List<InputFile> onePerFileSystem() {
    Map<String, InputFile> folders = new HashMap<>();
    files.forEach(file -> folders.putIfAbsent(file.id().folder(), file));
    Map<URI, InputFile> roots = new HashMap<>();
    folders.forEach((folder, file) -> roots.putIfAbsent(URI.create(folder).resolve("/"), file));
    return List.copyOf(roots.values());
  }

  /** The size as stored. */
  public long bytes() {
    long bytes = 0;
    for (InputFile file : files) {
      bytes += file.length();
    }
    return bytes;
  }

  /** Names a file on this machine that has shrunk since it was listed, if there is one. */
  public void checkWhole() throws InputException {
    for (InputFile file : files) {
      if (file.isLocal() && Locations.onDisk(file.path()).toFile().length() < file.length()) {
        throw StoredBytes.shrunk(file);
      }
    }
  }
}
