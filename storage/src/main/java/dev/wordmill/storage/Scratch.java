package dev.wordmill.storage;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOSupplier;

/**
 * A private temporary folder. It is removed on close, on Ctrl-C, or after a hard kill by the next
 * run, which knows it for abandoned because nobody holds its lock.
 */
public final class Scratch implements Closeable {
  private static final String PREFIX = "wordmill-scratch-";
  private static final String LOCK = "lock";

  /** A link with this prefix points to another folder, which is removed together with this one. */
  private static final String LINK_PREFIX = "annex-";

  /** A folder is locked just after it is made, so an older one with no lock is a leftover. */
  private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

  /**
   * The paths that are safe to give Hadoop, which variously reads a path as a URI, a glob, a list,
   * a template and shell script.
   */
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_./+@=-]+");

  private static final List<String> PLAIN_FOLDERS = List.of("/tmp", "/var/tmp", "/dev/shm");

  private final Path folder;
  private final Deque<Closeable> cleanUps = new ArrayDeque<>();
  private Path plainName;
  private boolean closed;

  private Scratch(Path folder) {
    this.folder = folder;
    plainName = folder;
  }

  /** Creates a scratch folder under {@code java.io.tmpdir}. */
  public static Scratch create() throws IOException {
    Scratch scratch;
    try {
      scratch = new Scratch(Files.createTempDirectory(PREFIX).toRealPath());
    } catch (IOException e) {
      throw new IOException(
          "cannot make a scratch folder in %s; set TMPDIR to a folder that you can write"
              .formatted(System.getProperty("java.io.tmpdir")),
          e);
    }
    Shutdown.add(scratch);
    try {
      scratch.unlessStopped(scratch::open);
    } catch (IOException e) {
      scratch.close();
      throw e;
    }
    scratch.sweep();
    return scratch;
  }

  private Path open() throws IOException {
    Path draft = folder.resolve(LOCK + ".new");
    FileChannel lock =
        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    onClose(lock);
    lock.lock();
    Files.move(draft, folder.resolve(LOCK));
    onClose(() -> delete(folder));
    if (!isPlain(folder)) {
      plainName = plainLink();
    }
    return plainName;
  }

  private Path plainLink() throws IOException {
    for (String name : PLAIN_FOLDERS) {
      if (Files.isWritable(Path.of(name))) {
        Path link = Path.of(name, PREFIX + UUID.randomUUID());
        alsoRemove(link);
        return Files.createSymbolicLink(link, folder);
      }
    }
    throw new IOException(
        "Hadoop cannot work in %s; set TMPDIR to a path of letters and digits"
            .formatted(folder.getParent()));
  }

  static boolean isPlain(Path path) {
    return PLAIN.matcher(path.toString()).matches();
  }

  /** The folder, by a name that has no character that Hadoop would interpret. */
  public Path path() {
    return plainName;
  }

  Path folder() {
    return folder;
  }

  /** Registers a clean-up that runs before the folder is removed. The last one added runs first. */
  public synchronized void onClose(Closeable cleanUp) {
    cleanUps.push(cleanUp);
  }

  /**
   * Runs a step that creates or moves files. The clean-up after Ctrl-C waits for it, and once that
   * has begun the step is refused.
   */
  public synchronized <T> T unlessStopped(IOSupplier<T> step) throws IOException {
    if (closed || Shutdown.isUnderWay()) {
      throw new InterruptedIOException("the run was stopped");
    }
    return step.get();
  }

  /** Has another folder removed together with this one, until the returned link is deleted. */
  Path alsoRemove(Path other) throws IOException {
    return Files.createSymbolicLink(plainName.resolve(LINK_PREFIX + other.getFileName()), other);
  }

  private void sweep() {
    try (DirectoryStream<Path> all = Files.newDirectoryStream(folder.getParent())) {
      for (Path other : all) {
        // Closing any channel to a file drops this process's lock on it, so ours are never probed.
        if (other.getFileName().toString().startsWith(PREFIX) && !Shutdown.isOpen(other)) {
          removeIfAbandoned(other);
        }
      }
    } catch (IOException e) {
      // A shared temporary folder may be closed to listing.
    }
  }

  private void removeIfAbandoned(Path other) {
    try {
      if (!Files.isDirectory(other, NOFOLLOW_LINKS)
          || !Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(folder))) {
        return;
      }
      if (Files.exists(other.resolve(LOCK))) {
        try (FileChannel probe = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
          if (probe.tryLock() != null) {
            delete(other);
          }
        }
      } else if (other.getFileName().toString().matches(PREFIX + "\\d+")
          && PathUtils.isOlder(other, Instant.now().minus(TIME_TO_LOCK))) {
        delete(other);
      }
    } catch (IOException | OverlappingFileLockException e) {
      // Another run is making or removing it just now.
    }
  }

  /** Removes a scratch folder and the folders that it links to, as far as it can. */
  static void delete(Path folder) {
    try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
      for (Path link : all) {
        if (link.getFileName().toString().startsWith(LINK_PREFIX) && Files.isSymbolicLink(link)) {
          deleteTree(Files.readSymbolicLink(link));
        }
      }
    } catch (IOException e) {
      // It has gone already.
    }
    deleteTree(folder);
  }

  /** Hadoop removes a finished job's own files at the same time, which can fail a pass. */
  private static void deleteTree(Path top) {
    for (int tries = 0; tries < 20 && Files.exists(top, NOFOLLOW_LINKS); tries++) {
      IOUtils.closeQuietly(() -> PathUtils.delete(top));
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    // An interrupt would end the waits for tasks and processes at once.
    boolean interrupted = Thread.interrupted();
    while (!cleanUps.isEmpty()) {
      IOUtils.closeQuietly(cleanUps.pop());
    }
    deleteTree(folder);
    Shutdown.remove(this);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
