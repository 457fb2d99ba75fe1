package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.internal.codec.SnappyDecoder;
import dev.wordmill.input.internal.codec.ZstdDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A JVM loads a native library once, so these checks run in one that finds none. */
class JavaDecodersTest {
  private static final InputOptions TEXT = InputOptions.DEFAULT.withField("text");

  @Test
  void snappyAndZstdAreReadWhereNativeCodeCannotRun(@TempDir Path folder) throws Exception {
    ContainersTest.sequenceFile(folder, CompressionType.BLOCK, new SnappyCodec());
    byte[] frame = Inputs.pack(".zst", "elm ".getBytes(UTF_8));
    Files.write(Files.write(folder.resolve("a.zst"), frame), frame, StandardOpenOption.APPEND);
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.xerial.snappy.use.systemlib=true",
                "-Djava.library.path=" + folder,
                "-DZstdNativePath=" + folder.resolve("none"),
                "-cp",
                System.getProperty("java.class.path"),
                JavaDecodersTest.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.waitFor()).as(output).isZero();
  }

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    assertThat(SnappyDecoder.isNative() || ZstdDecoder.isNative()).isFalse();
    String expected = Inputs.text(Path.of("src/test/resources/lake/none.parquet"), TEXT);
    for (Path file : ContainersTest.lake().toList()) {
      assertThat(Inputs.text(file, TEXT)).as("%s", file).isEqualTo(expected);
    }
    assertThat(Inputs.words(Inputs.text(folder.resolve("part-00000"), InputOptions.DEFAULT)))
        .isEqualTo(Inputs.words(expected));
    assertThat(Inputs.text(folder.resolve("a.zst"), InputOptions.DEFAULT)).isEqualTo("elm elm ");
    Path skippable = Files.writeString(folder.resolve("b.zst"), "P*M\30\4\0\0\0skip");
    assertThatThrownBy(() -> Inputs.text(skippable, Inputs.LENIENT))
        .hasMessageContainingAll("b.zst", "set TMPDIR");
  }
}
