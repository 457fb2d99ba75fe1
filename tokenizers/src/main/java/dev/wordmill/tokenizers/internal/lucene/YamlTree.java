package dev.wordmill.tokenizers.internal.lucene;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.scanner.ScannerException;

/**
 * Parses YAML or JSON into nodes that know their lines. SnakeYAML refuses some valid files of both,
 * such as those with a tab between two tokens, so these are respelled for it on the same lines.
 */
final class YamlTree {
  private static final Pattern JSON_START = Pattern.compile("\\s*\\{\\s*\"");

  /** A string, with its colon if it is a key; or a tab. */
  private static final Pattern JSON_TOKEN =
      Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")(?:(\\s*):)?|\\t");

  /** What YAML takes for a line end, or does not allow. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\x7F-\\x9F\\u2028\\u2029\\uFFFE\\uFFFF]");

  private YamlTree() {}

  /** The root, or null if the file is empty. */
  static @Nullable Node read(Path file) throws IOException {
    StringWriter written = new StringWriter();
    try (Reader in = new UnicodeReader(Files.newInputStream(file))) {
      in.transferTo(written);
    }
    String text = written.toString();
    return compose(
        JSON_START.matcher(text).lookingAt()
            ? JSON_TOKEN.matcher(text).replaceAll(token -> Matcher.quoteReplacement(asYaml(token)))
            : text);
  }

  private static String asYaml(MatchResult token) {
    if (token.group(1) == null) {
      return " ";
    }
    String string =
        UNPRINTABLE
            .matcher(token.group(1))
            .replaceAll(one -> "\\\\u%04x".formatted((int) one.group().charAt(0)));
    // YAML wants a key and its colon on one line.
    return token.group(2) == null ? string : string + ":" + token.group(2).replace('\t', ' ');
  }

  /**
   * Parses, and repairs the text wherever the scanner rejects a tab. Only the scanner can tell a
   * tab between tokens from one in a value.
   */
  private static @Nullable Node compose(String yaml) {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    StringBuilder text = new StringBuilder(yaml);
    while (true) {
      try {
        return new Yaml(options).compose(new StringReader(text.toString()));
      } catch (ScannerException e) {
        int at = text.offsetByCodePoints(0, e.getProblemMark().getIndex());
        if (text.indexOf("\t", at) == at) {
          text.setCharAt(at, ' ');
        } else if (e.getProblem().contains("escape character /")) {
          text.deleteCharAt(at - 1); // JSON and YAML 1.2 may escape a slash.
        } else {
          throw e;
        }
      }
    }
  }
}
