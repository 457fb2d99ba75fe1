package dev.wordmill.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Finds where a name on this machine that may not exist yet would be written. */
final class LocalPaths {
  private static final int MOST_LINKS = 40;

  private LocalPaths() {}

  /** The path with every link followed, also one that leads to nothing. */
  static Path real(Path path) throws IOException {
    Path end = links(path).getLast();
    Path parent = end.getParent();
    return Files.exists(end) || parent == null
        ? end.toRealPath()
        : real(parent).resolve(end.getFileName()).normalize();
  }

  /** The name, and then each name that a link leads to. */
  static Deque<Path> links(Path path) throws IOException {
    Deque<Path> names = new ArrayDeque<>(List.of(path.toAbsolutePath()));
    while (Files.isSymbolicLink(names.getLast())) {
      if (names.size() > MOST_LINKS) {
        throw new IOException(path + " is a loop of links; name another place");
      }
      names.add(names.getLast().resolveSibling(Files.readSymbolicLink(names.getLast())));
    }
    return names;
  }

  /** The nearest folder above a real path that exists. It may turn out to be a file. */
  static Path existingAbove(Path path) {
    Path above = requireNonNullElse(path.getParent(), path);
    return Files.exists(above) ? above : existingAbove(above);
  }
}
