package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * A walk on one of Hadoop's file systems. A folder is read a page at a time, with the places of its
 * files' blocks, so no file needs a call of its own. Hadoop's own globber would hold all matches at
 * once, and stop at mount points.
 */
final class RemoteWalk extends Walk {
  private static final Pattern BRACES_WITH_SLASH =
      Pattern.compile("(?<!\\\\)\\{((?:[^{}]|\\{[^{}]*})*/(?:[^{}]|\\{[^{}]*})*)}");

  private final FileSystem fs;
  private final Path name;
  private final Map<Placement.Host, Placement.Host> hosts = new HashMap<>();
  private final Map<String, String> realPaths = new HashMap<>();

  /** The folders inside those that were listed, hidden or not. */
  private final Set<String> subfolders = new HashSet<>();

  private boolean matched;

  RemoteWalk(Path name, Configuration conf) throws IOException {
    fs = InputFile.fileSystem(name, conf);
    this.name = fs.makeQualified(name);
  }

  @Override
  boolean find() throws IOException {
    LocatedFileStatus status = status(name);
    if (status != null) {
      add(status, true);
      return true;
    }
    // With such braces expanded, a pattern has as many parts as each path that it matches.
    for (String pattern : expandBraces(path())) {
      match(fs.makeQualified(new Path("/")), List.of(pattern.substring(1).split("/+")));
    }
    return matched;
  }

  @Override
  String path() {
    return name.toUri().getPath();
  }

  @Override
  String realPath(String folder) throws IOException {
    if (!(fs instanceof ViewFileSystem)) {
      return folder;
    }
    String real = realPaths.get(folder);
    if (real == null) {
      real = uri(fs.resolvePath(new Path(URI.create(folder))));
      realPaths.put(folder, real);
    }
    return real;
  }

  @Override
  boolean mayHold(String folder, String child) {
    return !listed.contains(folder) || subfolders.contains(folder + child + "/");
  }

  /** Expands the braces that hold a slash, as in <code>{a/b,c}</code>, into several patterns. */
  private static List<String> expandBraces(String pattern) {
    Matcher braces = BRACES_WITH_SLASH.matcher(pattern);
    if (!braces.find()) {
      return List.of(pattern);
    }
    return Stream.of(braces.group(1).split(",(?![^{}]*})", -1))
        .map(
            choice ->
                pattern.substring(0, braces.start()) + choice + pattern.substring(braces.end()))
        .flatMap(simpler -> expandBraces(simpler).stream())
        .toList();
  }

  /** Adds what the remaining parts of a glob match below a path. */
  private void match(Path path, List<String> parts) throws IOException {
    if (parts.isEmpty()) {
      LocatedFileStatus status = status(path);
      matched |= status != null;
      if (status != null) {
        add(status, false);
      }
      return;
    }
    String part = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    GlobFilter glob = new GlobFilter(part);
    if (!glob.hasPattern()) {
      match(new Path(path, new Path(null, null, "./" + part.replaceAll("\\\\(.)", "$1"))), rest);
      return;
    }
    LocatedFileStatus folder = status(path);
    if (folder == null || !folder.isDirectory()) {
      return;
    }
    listed.add(uri(path));
    List<Path> deeper = new ArrayList<>();
    forEachChild(
        path,
        child -> {
          if (glob.accept(child.getPath()) && (rest.isEmpty() || child.isDirectory())) {
            matched |= rest.isEmpty();
            if (globSkips(part, child.getPath().getName())) {
              return;
            } else if (rest.isEmpty()) {
              add(child, false);
            } else {
              deeper.add(child.getPath());
            }
          }
        });
    for (Path child : deeper) {
      match(child, rest);
    }
  }

  private void add(LocatedFileStatus status, boolean namedItself) throws IOException {
    if (status.isDirectory()) {
      enter(uri(status.getPath()));
      forEachChild(
          status.getPath(),
          child -> {
            if (!skips(child.getPath().getName())) {
              add(child, false);
            }
          });
      return;
    }
    InputFile file = new InputFile(status.getPath(), status.getLen(), Placement.of(status, hosts));
    String real = realPath(file.id().folder());
    files.add(new Found(file, new FileName(real, file.id().leaf()), namedItself));
  }

  /** ViewFs lists a mount point as a symbolic link, so a link stands for what it leads to. */
  private void forEachChild(Path folder, IOConsumer<LocatedFileStatus> action) throws IOException {
    for (var children = fs.listLocatedStatus(folder); children.hasNext(); ) {
      LocatedFileStatus listed = children.next();
      LocatedFileStatus child = listed.isSymlink() ? status(listed.getPath()) : listed;
      if (child == null) {
        throw new InputException(listed.getPath() + " is a link to nothing");
      } else if (child.isDirectory()) {
        subfolders.add(uri(child.getPath()));
      }
      action.accept(child);
    }
  }

  private @Nullable LocatedFileStatus status(Path path) throws IOException {
    try {
      FileStatus status = fs.getFileStatus(path);
      return new LocatedFileStatus(
          status, status.isFile() ? fs.getFileBlockLocations(status, 0, status.getLen()) : null);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  private static String uri(Path folder) {
    String uri = folder.toUri().toString();
    return uri.endsWith("/") ? uri : uri + "/";
  }
}
