package dev.wordmill.input.internal.files;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.GlobFilter;

/** Gathers the files behind names. A name that exists as written is never taken for a glob. */
final class Listing {
  private final Configuration conf;
  private final List<InputFile> files = new ArrayList<>();
  private int skipped;
  private int repeats;

  /** What tells each listed file from the others, however it was reached. */
  private final Set<Object> identities = new HashSet<>();

  /** The files that were named outright. */
  private final Set<String> named = new HashSet<>();

  /** What the name that is being added has reached. */
  private final List<Found> found = new ArrayList<>();

  private record Found(InputFile file, Object identity, boolean outright) {}

  Listing(Configuration conf) {
    this.conf = conf;
  }

  InputFiles result() {
    return new InputFiles(List.copyOf(files), skipped, repeats);
  }

  void add(String name) throws IOException {
    found.clear();
    Path local = Locations.local(name, conf);
    if (!(local == null ? addRemote(name) : addLocal(local))) {
      throw new InputException("the input " + name + " does not exist, and matches no file");
    }
    found.sort(Comparator.comparing(next -> next.file.id()));
    for (Found next : found) {
      // As in Hadoop, a file that is named twice counts twice.
      boolean namedAgain = next.outright && !named.add(next.file.id().toString());
      if (identities.add(next.identity) || namedAgain) {
        files.add(next.file);
      } else {
        repeats++;
      }
    }
  }

  boolean skips(String name) {
    boolean hidden = name.startsWith("_") || name.startsWith(".");
    skipped += hidden ? 1 : 0;
    return hidden;
  }

  /** A glob passes over hidden names as a folder does, unless it spells out their start. */
  boolean globSkips(String pattern, String name) {
    return pattern.charAt(0) != name.charAt(0) && skips(name);
  }

  private boolean addRemote(String name) throws IOException {
    org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(name);
    return new RemoteListing(Locations.fileSystem(path, conf), this).add(path);
  }

  void found(InputFile file, Object identity, boolean outright) {
    found.add(new Found(file, identity, outright));
  }

  private boolean addLocal(Path path) throws IOException {
    List<Path> matches = List.of(path.toAbsolutePath().getRoot());
    for (Path part : path.toAbsolutePath()) {
      List<Path> next = new ArrayList<>();
      for (Path folder : matches) {
        next.addAll(match(folder, part.toString()));
      }
      matches = next;
    }
    for (Path match : matches) {
      // Hadoop's Path drops ".." by its spelling, which is wrong after a symbolic link.
      walk(
          match.equals(match.normalize()) ? match : match.toRealPath(),
          match.equals(path.toAbsolutePath()));
    }
    return !matches.isEmpty();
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
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> glob.accept(Locations.of(child)))
          .filter(child -> !globSkips(pattern, child.getFileName().toString()))
          .toList();
    }
  }

  private void walk(Path top, boolean outright) throws IOException {
    Files.walkFileTree(
        top,
        Set.of(FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
            return passesOver(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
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
            InputFile listed =
                new InputFile(new org.apache.hadoop.fs.Path(file.toUri()), about.size());
            found(listed, requireNonNullElse(about.fileKey(), file), outright && file.equals(top));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            // A link back up leads only to files that are being listed anyway.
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
