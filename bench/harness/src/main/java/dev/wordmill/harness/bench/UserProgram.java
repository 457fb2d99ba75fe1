package dev.wordmill.harness.bench;

import dev.wordmill.results.OwnProgram;
import dev.wordmill.results.Variant;
import dev.wordmill.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A user's own program, to be timed beside the suite's rows. Only the command line can make one, so
 * someone else's suite or results never run a program.
 */
public sealed interface UserProgram {
  /** Enough of a SHA-256 to notice a change, and too little to confirm a guess at a secret. */
  int DIGEST_DIGITS = 4;

  /** The name of its rows. */
  String name();

  /** Whether it is told where to write, and so must write something. */
  default boolean namesOutput() {
    return true;
  }

  /** What results hold of it. */
  OwnProgram published() throws IOException;

  /** A shell command with {@code {input}} and perhaps {@code {output}} in it. */
  record Command(String name, String template) implements UserProgram {
    private static final String USAGE = "--program takes NAME='COMMAND {input} {output}'";

    /** Reads the value of {@code --program}. */
    public static Command parse(String option) {
      String[] parts = split(option, USAGE);
      UsageException.unless(
          parts[1].contains("{input}"), "the command of " + parts[0] + " has no {input}; " + USAGE);
      return new Command(parts[0], parts[1]);
    }

    /** The script for {@code sh -c}. It takes the paths from {@link #variables}. */
    String script() {
      StringBuilder script = new StringBuilder();
      char quote = 0;
      for (int i = 0; i < template.length(); i++) {
        char c = template.charAt(i);
        boolean input = template.startsWith("{input}", i);
        if (input || template.startsWith("{output}", i)) {
          String value = input ? "${WORDMILL_INPUT}" : "${WORDMILL_OUTPUT}";
          // Whichever quotes the user is in, the variable ends up in double quotes.
          script.append(
              switch (quote) {
                case '"' -> value;
                case '\'' -> "'\"" + value + "\"'";
                default -> '"' + value + '"';
              });
          i = template.indexOf('}', i);
        } else if (c == '\\' && quote != '\'' && i + 1 < template.length()) {
          script.append(c).append(template.charAt(++i));
        } else {
          if (c == quote) {
            quote = 0;
          } else if (quote == 0 && (c == '"' || c == '\'')) {
            quote = c;
          }
          script.append(c);
        }
      }
      return script.toString();
    }

    @Override
    public boolean namesOutput() {
      return template.contains("{output}");
    }

    static Map<String, String> variables(Path input, Path output) {
      return Map.of("WORDMILL_INPUT", input.toString(), "WORDMILL_OUTPUT", output.toString());
    }

    @Override
    public OwnProgram published() {
      return new OwnProgram(
          name, "--program", DigestUtils.sha256Hex(template).substring(0, DIGEST_DIGITS));
    }
  }

  /** A Hadoop job whose main class takes an input and an output. */
  record Jar(String name, Path file, String mainClass) implements UserProgram {
    private static final String USAGE = "--jar takes NAME=FILE:CLASS";

    /** Reads the value of {@code --jar}, and checks that the jar has the class. */
    public static Jar parse(String option) throws IOException {
      String[] parts = split(option, USAGE);
      int colon = parts[1].lastIndexOf(':');
      String mainClass = parts[1].substring(colon + 1);
      UsageException.unless(
          colon > 0 && SourceVersion.isName(mainClass), USAGE + ", such as mine=wc.jar:WordCount");
      Path file = Path.of(parts[1].substring(0, colon));
      try (JarFile jar = new JarFile(file.toFile())) {
        UsageException.unless(
            jar.getEntry(mainClass.replace('.', '/') + ".class") != null,
            "%s has no class %s; give its full name, with its package".formatted(file, mainClass));
      } catch (IOException e) {
        throw new IOException(file + " is missing or is not a jar; " + USAGE, e);
      }
      return new Jar(parts[0], file, mainClass);
    }

    @Override
    public OwnProgram published() throws IOException {
      String contents = new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(file);
      return new OwnProgram(
          name, "--jar", DigestUtils.sha256Hex(contents + mainClass).substring(0, DIGEST_DIGITS));
    }
  }

  /** Splits {@code NAME=VALUE}, and refuses a name that a report could not show as its own. */
  private static String[] split(String option, String usage) {
    String[] parts = option.split("=", 2);
    UsageException.unless(
        parts.length == 2 && parts[0].matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.+-]{0,39}"),
        usage + ", where NAME is up to 40 letters, digits and hyphens");
    UsageException.unless(
        !parts[0].equalsIgnoreCase(Variant.WORDMILL)
            && Stream.of(Baseline.values())
                .noneMatch(one -> one.toString().equalsIgnoreCase(parts[0])),
        parts[0] + " is the name of a built-in program; give yours another");
    return parts;
  }
}
