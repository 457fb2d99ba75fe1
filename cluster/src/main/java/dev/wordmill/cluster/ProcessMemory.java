package dev.wordmill.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Asks Linux how much memory a process has used. OSHI would cost every job a native library. */
public final class ProcessMemory {
  private ProcessMemory() {}

  /** The peak resident size so far, or 0 if the process has ended or the system does not say. */
  public static long peakBytes(ProcessHandle process) {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
        if (line.startsWith("VmHWM:")) {
          return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
        }
      }
      return 0;
    } catch (IOException e) {
      return 0;
    }
  }
}
