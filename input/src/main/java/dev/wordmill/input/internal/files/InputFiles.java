package dev.wordmill.input.internal.files;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * The files that some input names stand for.
 *
 * @param skipped how many names inside folders were passed over, as they start with _ or .
 * @param repeats how often a file that was already listed was reached again, and left out
 */
public record InputFiles(List<InputFile> files, int skipped, int repeats) {
  public InputFiles(List<InputFile> files) {
    this(files, 0, 0);
  }

  /** These files, each with the group that its name or a {@code NAME=value} folder gives it. */
  public InputFiles grouped(InputOptions options) {
    if (!options.isGrouped()) {
      return this;
    }
    String by = options.by();
    return new InputFiles(
        files.stream()
            .map(file -> file.inGroup(by == null ? Groups.ofFile(file) : Groups.ofFolder(file, by)))
            .toList(),
        skipped,
        repeats);
  }

  /** Lists files, folders, globs and URIs. A name with no scheme is on the default file system. */
  public static InputFiles list(List<String> names, Configuration conf) throws IOException {
    Listing listing = new Listing(conf);
    for (String name : names) {
      listing.add(name);
    }
    return listing.result();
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
