package dev.wordmill.input.files;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.GlobFilter;

/** A walk on this machine, where Hadoop's own file system cannot open every legal name. */
final class LocalWalk extends Walk {
  private final Path name;

  LocalWalk(Path name) {
    this.name = name.toAbsolutePath();
  }

  @Override
  boolean find() throws IOException {
    List<Path> matches = List.of(name.getRoot());
    for (Path part : name) {
      List<Path> next = new ArrayList<>();
      for (Path folder : matches) {
        next.addAll(match(folder, part.toString()));
      }
      matches = next;
    }
    for (Path match : matches) {
      walk(withoutDots(match), match.equals(name));
    }
    return !matches.isEmpty();
  }

  @Override
  String path() {
    return name.normalize().toString();
  }

  @Override
  String realPath(String folder) throws IOException {
    return Path.of(URI.create(folder)).toRealPath().toUri().toString();
  }

  /** Hadoop's Path drops ".." by its spelling, which is wrong after a symbolic link. */
  private static Path withoutDots(Path path) throws IOException {
    return path.equals(path.normalize()) ? path : path.toRealPath();
  }

  private List<Path> match(Path folder, String pattern) throws IOException {
    if (Files.exists(folder.resolve(pattern), LinkOption.NOFOLLOW_LINKS)) {
      return List.of(folder.resolve(pattern));
    }
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    if (!Files.isExecutable(folder)) {
      throw new InputException("no permission to look into " + folder);
    }
    GlobFilter glob;
    try {
      glob = new GlobFilter(pattern);
    } catch (IOException notAGlob) {
      return List.of();
    }
    listed.add(withoutDots(folder).toUri().toString());
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> glob.accept(Locations.of(child)))
          .filter(child -> !globSkips(pattern, child.getFileName().toString()))
          .toList();
    }
  }

  private void walk(Path top, boolean namedItself) throws IOException {
    Files.walkFileTree(
        top,
        Set.of(FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
            if (passesOver(folder)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            enter(folder.toUri().toString());
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes about)
              throws IOException {
            if (passesOver(file)) {
              return FileVisitResult.CONTINUE;
            }
            if (!about.isRegularFile()) {
              throw new InputException(
                  file + (about.isSymbolicLink() ? " is a link to nothing" : " is not a file"));
            }
            // By way of a URI, a name keeps its bytes even where they are not valid text.
            files.add(
                new Found(
                    new InputFile(new org.apache.hadoop.fs.Path(file.toUri()), about.size()),
                    requireNonNullElse(about.fileKey(), file),
                    namedItself && file.equals(top)));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            // A link to an ancestor leads only to files that are being listed anyway.
            if (passesOver(file) || e instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw new InputException("cannot read " + file + "; check its permissions", e);
          }

          private boolean passesOver(Path path) {
            return !path.equals(top) && skips(path.getFileName().toString());
          }
        });
  }
}
