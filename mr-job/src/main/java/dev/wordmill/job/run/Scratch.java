package dev.wordmill.job.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;

/**
 * A private temporary folder. It is removed on close, on Ctrl-C, or after a hard kill by the next
 * run, which knows it for abandoned because nobody holds its lock.
 */
public final class Scratch implements Closeable {
  private static final String PREFIX = "wordmill-scratch-";
  private static final String LOCK = "lock";

  private static final int SECONDS_TO_EXIT = 6;

  /** Lists this run's folders elsewhere on this machine. */
  private static final String ANNEXES = "annexes";

  /** Closing any channel to a file drops this process's lock on it, so ours are never probed. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel lock;
  private final Deque<Closeable> cleanUps = new ArrayDeque<>();
  private final Thread onExit = new Thread(this::removeInHaste);

  private Scratch(Path path) throws IOException {
    this.path = path;
    OPEN.add(path);
    Path draft = path.resolve(LOCK + ".new");
    lock = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(draft, path.resolve(LOCK));
  }

  public static Scratch create() throws IOException {
    Scratch scratch = new Scratch(Files.createTempDirectory(PREFIX).toAbsolutePath());
    Runtime.getRuntime().addShutdownHook(scratch.onExit);
    scratch.sweep();
    return scratch;
  }

  public Path path() {
    return path;
  }

  /** Has this done before the folder is removed, the last added first. */
  public synchronized void onClose(Closeable cleanUp) {
    cleanUps.push(cleanUp);
  }

  /** Takes a step that needs the files whole, which Ctrl-C could otherwise be removing. */
  synchronized void beforeRemoval(IORunnable step) throws IOException {
    if (!lock.isOpen()) {
      throw new InterruptedIOException("the job was stopped");
    }
    step.run();
  }

  /** Has another folder removed together with this one. */
  void annex(Path folder) throws IOException {
    Files.writeString(
        path.resolve(ANNEXES),
        folder.toUri() + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  private void sweep() throws IOException {
    try (DirectoryStream<Path> all = Files.newDirectoryStream(path.getParent())) {
      for (Path other : all) {
        if (other.getFileName().toString().startsWith(PREFIX) && !OPEN.contains(other)) {
          removeIfAbandoned(other);
        }
      }
    }
  }

  private void removeIfAbandoned(Path other) {
    try {
      if (Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
        try (FileChannel probe = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
          if (probe.tryLock() != null) {
            delete(other);
          }
        }
      }
    } catch (IOException | OverlappingFileLockException e) {
      // Another run is making or removing it just now.
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder.resolve(ANNEXES))) {
      for (String annex : Files.readAllLines(folder.resolve(ANNEXES))) {
        deleteTree(Path.of(URI.create(annex)));
      }
    }
    deleteTree(folder);
  }

  /** The tasks of a killed job may go on making files for a moment. */
  private static void deleteTree(Path folder) {
    for (int tries = 0; tries < 20 && Files.exists(folder); tries++) {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  /** A cluster that has gone would keep a clean-up trying for minutes. */
  private void removeInHaste() {
    CompletableFuture.runAsync(this::remove, task -> new Thread(task).start())
        .completeOnTimeout(null, SECONDS_TO_EXIT, TimeUnit.SECONDS)
        .join();
    IOUtils.closeQuietly(() -> delete(path));
  }

  private synchronized void remove() {
    while (!cleanUps.isEmpty()) {
      IOUtils.closeQuietly(cleanUps.pop());
    }
    IOUtils.closeQuietly(() -> delete(path), lock);
    OPEN.remove(path);
  }

  @Override
  public void close() {
    remove();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook finds nothing left to do.
    }
  }
}
