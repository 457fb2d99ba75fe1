package dev.wordmill.input.files;

import dev.wordmill.input.InputException;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;

/**
 * The files behind one input name. A name that exists as written is never taken for a glob. Folders
 * are given as URIs that end with a slash, as in {@link FileName}.
 */
abstract sealed class Walk permits LocalWalk, RemoteWalk {
  /**
   * A file that was reached.
   *
   * @param identity what tells it from other files, however it was reached
   * @param namedItself whether the user named the file itself
   */
  record Found(InputFile file, Object identity, boolean namedItself) {
    Found inGroup(String group) {
      return new Found(file.inGroup(group), identity, namedItself);
    }
  }

  final List<Found> files = new ArrayList<>();

  /** The folders that are read whole. */
  final Set<String> entered = new LinkedHashSet<>();

  /** The folders that are read whole, and those in which a wildcard was matched. */
  final Set<String> listed = new HashSet<>();

  /** How many hidden names were passed over. */
  int hidden;

  /** Walks a file, folder, glob or URI. A name with no scheme is on the default file system. */
  static Walk of(String name, Configuration conf) throws IOException {
    java.nio.file.Path local = Locations.local(name, conf);
    Walk walk = local == null ? new RemoteWalk(new Path(name), conf) : new LocalWalk(local);
    if (!walk.find()) {
      throw new InputException("the input " + name + " does not exist, and matches no file");
    }
    walk.files.sort(Comparator.comparing(found -> found.file.id()));
    return walk;
  }

  /** Returns whether the name exists or matches anything. */
  abstract boolean find() throws IOException;

  /** The name as an absolute path, with no scheme. */
  abstract String path();

  /** A folder that was reached, with its links or mount points resolved. */
  abstract String realPath(String folder) throws IOException;

  /** False if the walk has shown that a folder has no such child, which saves a remote call. */
  boolean mayHold(String folder, String child) {
    return true;
  }

  final boolean isGlob() {
    return listed.size() > entered.size();
  }

  /** Tests whether the name matches a path or a folder above it, which need not exist. */
  final Predicate<String> glob() {
    List<Predicate<String>> parts = Stream.of(path().split("/+", 0)).map(Walk::part).toList();
    return path -> {
      String[] names = path.split("/+", 0);
      return names.length >= parts.size()
          && IntStream.range(0, parts.size()).allMatch(i -> parts.get(i).test(names[i]));
    };
  }

  private static Predicate<String> part(String pattern) {
    try {
      GlobFilter glob = new GlobFilter(pattern);
      return name -> name.equals(pattern) || glob.accept(new Path(null, null, "/" + name));
    } catch (IOException notAGlob) {
      return pattern::equals;
    }
  }

  final void enter(String folder) {
    entered.add(folder);
    listed.add(folder);
  }

  final boolean skips(String name) {
    boolean isHidden = SideFiles.isHidden(name);
    hidden += isHidden ? 1 : 0;
    return isHidden;
  }

  /**
   * A glob skips hidden names as a folder does, unless its pattern starts with their {@code _} or
   * dot.
   */
  final boolean globSkips(String pattern, String name) {
    return pattern.charAt(0) != name.charAt(0) && skips(name);
  }
}
