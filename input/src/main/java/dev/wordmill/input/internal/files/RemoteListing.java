package dev.wordmill.input.internal.files;

import static java.util.Objects.requireNonNullElse;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;

/**
 * Finds the files behind a name on one of Hadoop's file systems. A folder is read a page at a time,
 * with the places of its files' blocks, so no file needs a call of its own.
 */
final class RemoteListing {
  private static final Pattern BRACES_WITH_SLASH =
      Pattern.compile("(?<!\\\\)\\{((?:[^{}]|\\{[^{}]*})*/(?:[^{}]|\\{[^{}]*})*)}");

  private final FileSystem fs;
  private final Listing listing;
  private final Map<Placement.Host, Placement.Host> hosts = new HashMap<>();

  RemoteListing(FileSystem fs, Listing listing) {
    this.fs = fs;
    this.listing = listing;
  }

  /** Returns whether the name exists or matches anything. */
  boolean add(Path name) throws IOException {
    FileStatus status;
    try {
      status = fs.getFileStatus(name);
    } catch (FileNotFoundException e) {
      boolean matched = false;
      // Once braces that hold a slash are spelled out, a pattern has as many parts as its matches.
      for (String pattern : spellOut(fs.makeQualified(name).toUri().getPath())) {
        matched |= addMatches(new Path(null, null, pattern));
      }
      return matched;
    }
    add(status, true);
    return true;
  }

  private static List<String> spellOut(String pattern) {
    Matcher braces = BRACES_WITH_SLASH.matcher(pattern);
    if (!braces.find()) {
      return List.of(pattern);
    }
    return Stream.of(braces.group(1).split(",(?![^{}]*})", -1))
        .map(
            choice ->
                pattern.substring(0, braces.start()) + choice + pattern.substring(braces.end()))
        .flatMap(simpler -> spellOut(simpler).stream())
        .toList();
  }

  /** Hadoop would hold all the matches at once, so it is left only the folders. */
  private boolean addMatches(Path pattern) throws IOException {
    GlobFilter last = new GlobFilter(pattern.getName());
    Path above = last.hasPattern() ? pattern.getParent() : pattern;
    boolean matched = false;
    for (FileStatus match :
        requireNonNullElse(fs.globStatus(fs.makeQualified(above)), new FileStatus[0])) {
      boolean skipped = globSkips(above, match.getPath());
      if (!last.hasPattern()) {
        matched = true;
        if (!skipped) {
          add(match, false);
        }
      } else if (match.isDirectory()) {
        for (var children = fs.listLocatedStatus(match.getPath()); children.hasNext(); ) {
          LocatedFileStatus child = children.next();
          if (last.accept(child.getPath())) {
            matched = true;
            if (!skipped && !listing.globSkips(pattern.getName(), child.getPath().getName())) {
              addListed(child, false);
            }
          }
        }
      }
    }
    return matched;
  }

  private boolean globSkips(Path pattern, Path match) {
    if (pattern.getName().isEmpty() || match.isRoot()) {
      return false;
    }
    return listing.globSkips(pattern.getName(), match.getName())
        || globSkips(pattern.getParent(), match.getParent());
  }

  private void add(FileStatus status, boolean outright) throws IOException {
    for (var children = fs.listLocatedStatus(status.getPath()); children.hasNext(); ) {
      LocatedFileStatus child = children.next(); // A file lists itself.
      if (!status.isDirectory() || !listing.skips(child.getPath().getName())) {
        addListed(child, outright && !status.isDirectory());
      }
    }
  }

  private void addListed(LocatedFileStatus status, boolean outright) throws IOException {
    if (status.isDirectory()) {
      add(status, false);
    } else {
      InputFile file =
          new InputFile(status.getPath(), status.getLen(), Placement.of(status, hosts));
      listing.found(file, file.id(), outright);
    }
  }
}
