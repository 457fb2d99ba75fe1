package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.read.Damage;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Charsets of one byte for each character, which have a decoder of their own. */
class SingleByteTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "windows-1251",
        "windows-1252",
        "ISO-8859-1",
        "KOI8-R",
        "TIS-620",
        "IBM037",
        "US-ASCII"
      })
  void everyByteIsReadAsTheJdkReadsIt(String name) throws IOException {
    Charset charset = Charset.forName(name);
    byte[] bytes = new byte[100_000];
    Random random = new Random(1);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (i == 0 ? 'a' : random.nextInt(1, 256));
    }
    String text = new String(bytes, charset);
    Inputs.Read read =
        Inputs.read(
            Inputs.write(folder.resolve("a"), bytes),
            InputOptions.DEFAULT.withEncoding(charset).withLenient(true),
            30_000,
            Scope.CHUNK);
    assertThat(read.words()).isEqualTo(Inputs.words(text));
    assertThat(read.damage().getOrDefault(Damage.Kind.BAD_BYTES, 0L))
        .isEqualTo(text.chars().filter(c -> c == '\uFFFD').count());
  }

  @Test
  void aByteThatTheCharsetLacksIsRefusedAtItsOffset() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a"), "ab \u00e0\n".repeat(10_000) + "c\u0098", ISO_8859_1);
    InputOptions options = InputOptions.DEFAULT.withEncoding(Charset.forName("windows-1251"));
    assertThatThrownBy(() -> Inputs.read(file, options, 20_000, Scope.CHUNK))
        .hasMessageContainingAll("byte 50001:", "windows-1251");
  }
}
