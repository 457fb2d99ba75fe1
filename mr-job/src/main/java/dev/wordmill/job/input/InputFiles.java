package dev.wordmill.job.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/**
 * The files that some input names stand for.
 *
 * @param skipped how many names inside folders were passed over, as they start with _ or .
 */
public record InputFiles(List<InputFile> files, int skipped) {
  private static final Set<String> TABLES = Set.of("csv", "tsv", "jsonl", "ndjson");

  /** Lists files, folders, globs and URIs. A name with no scheme is on the default file system. */
  public static InputFiles list(List<String> names, Configuration conf) throws IOException {
    Listing listing = new Listing(conf);
    for (String name : names) {
      listing.add(name);
    }
    return listing.result();
  }

  /** The size as stored. */
  public long bytes() {
    long bytes = 0;
    for (InputFile file : files) {
      bytes += file.length();
    }
    return bytes;
  }

  /** What the user should know about these files, a line each. */
  public List<String> notes(InputOptions options) {
    List<String> notes = new ArrayList<>();
    if (skipped > 0) {
      notes.add(
          "skipped %s name%s that start%s with _ or . (a file named outright is always read)"
              .formatted(skipped, skipped == 1 ? "" : "s", skipped == 1 ? "s" : ""));
    }
    for (InputFile file : files) {
      if (options.field() == null && TABLES.contains(file.extension())) {
        notes.add(file.name() + " was read as plain text; --field NAME counts only one field");
        break;
      }
    }
    return notes;
  }
}
