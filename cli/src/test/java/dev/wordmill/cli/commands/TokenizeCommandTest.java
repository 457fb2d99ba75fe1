package dev.wordmill.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.text.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class TokenizeCommandTest {
  @TempDir Path folder;

  private static void run(String... arguments) throws IOException {
    TokenizeCommand tokenize = new TokenizeCommand(new Terminal(System.in, System.out, System.err));
    new CommandLine(tokenize).parseArgs(arguments);
    tokenize.call();
  }

  @ParameterizedTest
  @CsvSource({
    "--field text words, --field says how to read standard input",
    "--lenient words, --lenient says how to read standard input",
    "-t icu -t whitespace --pattern x words, none of these tokenizers takes --pattern"
  })
  void anOptionThatWouldDoNothingIsRefused(String arguments, String message) {
    assertThatThrownBy(() -> run(arguments.split(" ")))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }

  @Test
  void soIsAListThatNoTokenizerTakes() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "word");
    assertThatThrownBy(() -> run("-t", "regex", "-t", "whitespace", "--user-dict=" + list, "a"))
        .hasMessageContaining("none of these tokenizers takes --user-dict");
  }

  @Test
  void onlyAPatternLimitsTheLengthOfALine() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "x".repeat(999));
    byte[] line = ("x".repeat(999) + " ").repeat(18_000).getBytes(UTF_8);
    InputStream usual = System.in;
    try {
      System.setIn(new ByteArrayInputStream(line));
      run("-t", "whitespace", "--stopwords=" + list);
      System.setIn(new ByteArrayInputStream(line));
      assertThatThrownBy(() -> run("-t", "regex", "--pattern", "y"))
          .hasMessageContaining("too long for a pattern");
    } finally {
      System.setIn(usual);
    }
  }
}
