package dev.wordmill.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.cluster.ProcessMemory;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Shutdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A child process that has ended, with its time and memory.
 *
 * @param cpuSeconds NaN, and {@code peakMemoryBytes} 0, where the system does not report them
 * @param otherCores the mean number of cores that other processes kept busy meanwhile, or NaN
 * @param stolenSeconds the CPU steal time of this virtual machine meanwhile, or NaN
 * @param lastError Wordmill's last message, or else the last line of its error output
 */
public record Child(
    boolean timedOut,
    int status,
    double wallSeconds,
    double cpuSeconds,
    long peakMemoryBytes,
    double otherCores,
    double stolenSeconds,
    String lastError) {

  private static final String PREFIX = "wordmill: ";

  /** Runs a command with this JDK and discards its output. It is stopped if this process is. */
  public static Child run(List<String> command, Duration timeout, Scratch scratch)
      throws IOException, InterruptedException {
    return run(command, Map.of(), timeout, scratch);
  }

  /** The same, with more variables in its environment. */
  public static Child run(
      List<String> command, Map<String, String> variables, Duration timeout, Scratch scratch)
      throws IOException, InterruptedException {
    Path errors = Files.createTempFile(scratch.path(), "errors", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("TMPDIR", scratch.path().toString());
    builder.environment().putAll(variables);
    CpuTimes before = CpuTimes.now();
    long started = System.nanoTime();
    Process process =
        scratch.unlessStopped(
            () -> {
              Process child = builder.start();
              scratch.onClose(() -> end(child));
              return child;
            });
    process.getOutputStream().close();
    long peak = 0;
    boolean timedOut = false;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, ProcessMemory.peakBytes(process.toHandle()));
      if (System.nanoTime() - started > timeout.toNanos()) {
        timedOut = true;
        end(process);
      }
    }
    double wall = (System.nanoTime() - started) / 1e9;
    CpuTimes used = CpuTimes.now().since(before);
    double otherCores = used.otherCores(wall);
    String last = lastError(new String(Files.readAllBytes(errors), UTF_8).lines().toList());
    Files.delete(errors);
    return new Child(
        timedOut,
        process.exitValue(),
        wall,
        used.children(),
        peak,
        otherCores,
        used.stolen(),
        last);
  }

  private static String lastError(List<String> lines) {
    boolean ours = lines.stream().anyMatch(line -> line.startsWith(PREFIX));
    return lines.stream()
        .filter(line -> ours ? line.startsWith(PREFIX) : !line.isBlank() && !line.startsWith("\t"))
        .reduce("no message", (first, second) -> second)
        .replaceFirst("^" + PREFIX, "");
  }

  public boolean succeeded() {
    return !timedOut && status == 0;
  }

  /** Throws the cause, unless the process succeeded. */
  public void orThrow() throws IOException {
    if (!succeeded()) {
      throw new IOException(
          timedOut
              ? "a run took too long, and was stopped"
              : lastError + " (exit status " + status + ")");
    }
  }

  /** Sends SIGTERM before SIGKILL, so that a client has time to kill its job on the cluster. */
  private static void end(Process process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroy();
    process
        .onExit()
        .completeOnTimeout(process, Shutdown.PATIENCE.toSeconds(), TimeUnit.SECONDS)
        .join()
        .destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly); // A shell leaves its pipeline running.
  }
}
