package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;

/**
 * Calls {@link Main#run} in this JVM. In a command line, spaces part the arguments, single quotes
 * keep one together, and {@code ~} is the test's folder.
 */
public record Cli(Path folder) {
  private static final Pattern ARGUMENT = Pattern.compile("'([^']*)'|\\S+");

  public record Outcome(int status, String out, String err) {
    /** The output of a command that must have succeeded. */
    public String ok() {
      assertThat(status).as(err).isZero();
      return out;
    }

    public JsonNode json() throws IOException {
      return new ObjectMapper().readTree(ok());
    }
  }

  public Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  public Outcome run(String line) throws IOException {
    return run(line, new byte[0]);
  }

  public Outcome run(String line, byte[] standardInput) throws IOException {
    List<String> arguments =
        ARGUMENT
            .matcher(line)
            .results()
            .map(word -> word.group(1) != null ? word.group(1) : word.group())
            .map(word -> word.replaceFirst("^~", folder.toString()))
            .toList();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    // Hadoop caches a file system with the configuration of its first user.
    FileSystem.closeAll();
    int status = Main.run(arguments, new ByteArrayInputStream(standardInput), out, err);
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
