package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Function;
import dev.wordmill.cli.Main;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;

/**
 * The program of a {@link WarmJvm}. Each line of its input is a request from {@code warm-wordmill}:
 * that process's id, number of arguments, umask and {@code ulimit -f}. The arguments and streams
 * are taken from {@code /proc}.
 */
final class WarmMain {
  private static final int RLIMIT_FSIZE = 1;
  private static final long UNLIMITED = -1;

  /** Runs overlap when a benchmark starts its trials. The outermost one sets up the process. */
  private static int running;

  private WarmMain() {}

  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String[] request = line.split(" ", -1);
      new Thread(() -> serve(request)).start();
    }
    System.exit(0);
  }

  private static void serve(String[] request) {
    Path client = Path.of("/proc", request[0]);
    try (OutputStream reply =
        Files.newOutputStream(client.resolve("fd/9"), StandardOpenOption.WRITE)) {
      int status = 125;
      try {
        status = run(client, request);
      } finally {
        reply.write((status + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int run(Path client, String[] request) throws IOException {
    // Each word ends with a zero, so the last piece is none.
    List<String> words = List.of(Files.readString(client.resolve("cmdline")).split("\0", -1));
    int end = words.size() - 1;
    try (InputStream in = new FileInputStream(client.resolve("fd/0").toFile());
        OutputStream out = new FileOutputStream(client.resolve("fd/1").toFile(), true);
        OutputStream err = new FileOutputStream(client.resolve("fd/2").toFile(), true)) {
      enter(request[2], request[3], out, err);
      try {
        return Main.run(words.subList(end - Integer.parseInt(request[1]), end), in, out, err);
      } finally {
        leave();
      }
    }
  }

  private static synchronized void enter(
      String umask, String fileKib, OutputStream out, OutputStream err) {
    if (running++ == 0) {
      Function.getFunction("c", "umask").invokeInt(new Object[] {Integer.parseInt(umask, 8)});
      limitFiles(fileKib.equals("unlimited") ? UNLIMITED : Long.parseLong(fileKib) << 10);
      // What a library prints by itself would reach a user, so it reaches the test.
      System.setOut(new PrintStream(out, true, UTF_8));
      System.setErr(new PrintStream(err, true, UTF_8));
    }
  }

  private static synchronized void leave() throws IOException {
    if (--running == 0) {
      limitFiles(UNLIMITED);
      // Hadoop caches a file system with the configuration of its first user.
      FileSystem.closeAll();
    }
  }

  private static void limitFiles(long bytes) {
    long[] softAndHard = new long[2];
    Function.getFunction("c", "getrlimit").invokeInt(new Object[] {RLIMIT_FSIZE, softAndHard});
    softAndHard[0] = bytes == UNLIMITED ? softAndHard[1] : bytes;
    Function.getFunction("c", "setrlimit").invokeInt(new Object[] {RLIMIT_FSIZE, softAndHard});
  }
}
