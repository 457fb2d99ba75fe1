package dev.wordmill.storage;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;

/** Closes every open {@link Scratch}, the newest first, when a signal ends the process. */
public final class Shutdown {
  /** The longest wait for the clean-up. With an unreachable cluster, it would retry for minutes. */
  public static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final Deque<Scratch> OPEN = new ConcurrentLinkedDeque<>();
  private static final Thread HOOK = new Thread(Shutdown::closeAll);
  private static final AtomicBoolean HOOKED = new AtomicBoolean();
  private static final AtomicBoolean HOOKED_IN_HADOOP = new AtomicBoolean();

  private Shutdown() {}

  /** Whether the process is ending. What fails from then on fails for that reason. */
  public static boolean isUnderWay() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException ending) {
      return true;
    }
  }

  static void add(Scratch scratch) {
    if (!HOOKED.getAndSet(true) && !isUnderWay()) {
      Runtime.getRuntime().addShutdownHook(HOOK);
    }
    OPEN.push(scratch);
  }

  static void remove(Scratch scratch) {
    OPEN.remove(scratch);
  }

  static boolean isOpen(Path folder) {
    for (Scratch scratch : OPEN) {
      if (scratch.folder().equals(folder)) {
        return true;
      }
    }
    return false;
  }

  /** Makes Hadoop wait for the clean-up before it closes its file systems. */
  static void precedeHadoops() {
    if (!HOOKED_IN_HADOOP.getAndSet(true)) {
      ShutdownHookManager.get()
          .addShutdownHook(
              Shutdown::closeAll,
              FileSystem.SHUTDOWN_HOOK_PRIORITY + 1,
              2 * PATIENCE.toSeconds(),
              TimeUnit.SECONDS);
    }
  }

  private static synchronized void closeAll() {
    if (OPEN.isEmpty()) {
      return;
    }
    CompletableFuture.runAsync(() -> OPEN.forEach(Scratch::close), task -> new Thread(task).start())
        .completeOnTimeout(null, PATIENCE.toSeconds(), TimeUnit.SECONDS)
        .join();
    for (Scratch left = OPEN.poll(); left != null; left = OPEN.poll()) {
      Scratch.delete(left.folder());
    }
  }
}
