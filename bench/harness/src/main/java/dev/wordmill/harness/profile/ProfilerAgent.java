package dev.wordmill.harness.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import one.profiler.AsyncProfiler;

/** async-profiler's native agent, unpacked for JVMs that run one after another. */
public final class ProfilerAgent {
  /** The timer needs no perf_events, which containers seldom allow. */
  private static final String OPTIONS = "start,event=itimer,interval=2ms,collapsed,dot,ann,norm";

  private static final String LIBRARY = "libasyncProfiler.so";

  private final Path library;
  private final Path samples;

  public ProfilerAgent(Scratch scratch) throws IOException {
    if (scratch.path().toString().matches("(?s).*[,=%\"].*")) {
      throw new IOException(
          "the profiler cannot use a folder whose name has a comma, a quote, an equals sign or a percent sign; set TMPDIR to another");
    }
    library = scratch.path().resolve(LIBRARY);
    samples = scratch.path().resolve("samples.txt");
    try (InputStream in = AsyncProfiler.class.getResourceAsStream(resource())) {
      if (in == null) {
        throw new IOException("--profile needs macOS, or Linux on x64 or Arm64; leave it out");
      }
      Files.copy(in, library);
    }
  }

  private static String resource() {
    String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
    String cpu = System.getProperty("os.arch", "").replace("aarch", "arm").replace("amd", "x");
    return "/%s/%s".formatted(system.startsWith("mac") ? "macos" : system + "-" + cpu, LIBRARY);
  }

  /** The environment in which a JVM is profiled from its start to its exit. */
  public Map<String, String> variables() {
    String name = "JDK_JAVA_OPTIONS";
    String own = System.getenv().getOrDefault(name, "");
    return Map.of(
        name, "%s \"-agentpath:%s=%s,file=%s\"".formatted(own, library, OPTIONS, samples));
  }

  /** The samples of the JVM that has just ended, which are none if it left no file. */
  public StackSamples take() throws IOException {
    String collapsed = Files.exists(samples) ? new String(Files.readAllBytes(samples), UTF_8) : "";
    Files.deleteIfExists(samples);
    return StackSamples.parse(collapsed);
  }
}
