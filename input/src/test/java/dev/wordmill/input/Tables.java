package dev.wordmill.input;

import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/**
 * Reads tables that are written on one line. In them a slash is an LF, a tilde a CR, an apostrophe
 * a quote, an arrow a tab, and a caret a BOM.
 */
abstract class Tables {
  static final InputOptions TEXT = InputOptions.DEFAULT.withField("text");

  @TempDir Path folder;

  Inputs.Read read(String table, InputOptions options) throws IOException {
    String text =
        table
            .replace('/', '\n')
            .replace('~', '\r')
            .replace('\'', '"')
            .replace('>', '\t')
            .replace('^', '\uFEFF');
    return Inputs.read(Inputs.write(folder.resolve("export"), text), options, 0, Scope.CHUNK);
  }
}
