package dev.wordmill.input.files;

import dev.wordmill.storage.Locations;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Turns streams into files, since tasks read their input in parallel and may read it again. */
public final class StandardInput {
  /**
   * This many bytes of a stream are always copied to a file, so that its format can be detected.
   */
  private static final int HEAD = 16 << 20;

  private static final String NAME = "standard input";

  /** A pipe's copy is called this, and then the end of the pipe's name with its slashes escaped. */
  private static final String PIPE = "wordmill-pipe-";

  private static final Pattern DESCRIPTOR = Pattern.compile("/dev/stdin|/(dev|proc/self)/fd/\\d+");

  private static final int LONGEST_NAME = 64;
  private static final int BUFFER = 1 << 17;

  /** A reader that can take the rest of a long stream directly, so that it need not be copied. */
  public interface Taker {
    /** Whether it will read and close the rest of the stream, whose first lines are in a file. */
    boolean takes(InputFile head, InputStream rest) throws IOException;
  }

  private StandardInput() {}

  /**
   * The names, with {@code -}, which is {@code in}, and each pipe replaced by a copy in a folder.
   */
  public static List<String> spool(
      List<String> names, InputStream in, Path folder, Configuration conf) throws IOException {
    return spool(names, in, folder, conf, (head, rest) -> false);
  }

  /** As the other {@code spool}, but if {@code taker} takes a stream, only its head is copied. */
  public static List<String> spool(
      List<String> names, InputStream in, Path folder, Configuration conf, Taker taker)
      throws IOException {
    List<String> files = new ArrayList<>();
    for (String name : names) {
      Path local = Locations.local(name, conf);
      if (name.equals("-")) {
        files.add(store(CloseShieldInputStream.wrap(in), place(folder, NAME), taker));
      } else if (local != null && isPipe(local)) {
        files.add(store(new FileInputStream(local.toFile()), place(folder, copyName(name)), taker));
      } else {
        files.add(name);
      }
    }
    return files;
  }

  /**
   * Whether it is a pipe or a device, or one of this process's descriptors, which names something
   * else in a child process.
   */
  public static boolean isPipe(Path path) throws IOException {
    return Files.exists(path)
        && (Files.readAttributes(path, BasicFileAttributes.class).isOther()
            || (Files.isRegularFile(path) && DESCRIPTOR.matcher(path.toString()).matches()));
  }

  /** Copies up to so many bytes of a pipe to a new file in a folder. */
  public static Path copy(Path pipe, Path folder, long limit) throws IOException {
    Path file = place(folder, pipe.getFileName().toString());
    try (InputStream in = new FileInputStream(pipe.toFile());
        OutputStream out = Files.newOutputStream(file)) {
      IOUtils.copyLarge(in, out, 0, limit, new byte[BUFFER]);
    }
    return file;
  }

  private static String copyName(String pipe) {
    return PIPE + pipe.substring(Math.max(0, pipe.length() - LONGEST_NAME)).replace("/", "%2F");
  }

  /** What the user called the stream whose copy has this name, or null if it is no copy. */
  static @Nullable String origin(String copy) {
    if (copy.startsWith(PIPE)) {
      return copy.substring(PIPE.length()).replace("%2F", "/");
    }
    return copy.equals(NAME) ? NAME : null;
  }

  private static Path place(Path folder, String name) throws IOException {
    return Files.createTempDirectory(folder, "stream").resolve(name);
  }

  private static String store(InputStream in, Path file, Taker taker) throws IOException {
    boolean taken = false;
    try (OutputStream out = Files.newOutputStream(file)) {
      byte[] buffer = new byte[BUFFER];
      if (IOUtils.copyLarge(in, out, 0, HEAD, buffer) == HEAD) {
        taken =
            finishLine(in, out)
                && taker.takes(new InputFile(Locations.of(file), Files.size(file)), in);
        if (!taken) {
          IOUtils.copyLarge(in, out, buffer);
        }
      }
    } finally {
      IOUtils.close(taken ? null : in);
    }
    return Locations.name(file);
  }

  /** Copies the rest of the line, and returns false if it is longer than the buffer. */
  private static boolean finishLine(InputStream in, OutputStream out) throws IOException {
    int last = 0;
    for (int i = 0; i < BUFFER && last != '\n' && (last = in.read()) >= 0; i++) {
      out.write(last);
    }
    return last == '\n';
  }
}
