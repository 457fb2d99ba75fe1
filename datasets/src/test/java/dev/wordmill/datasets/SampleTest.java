package dev.wordmill.datasets;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.datasets.generate.Generator;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.datasets.sample.Sample;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
  @TempDir Path folder;

  private Sample take(InputOptions options, long limit) throws IOException {
    Configuration conf = new Configuration();
    return Sample.take(InputFiles.list(List.of(folder.toString()), conf), options, limit, conf);
  }

  @Test
  void utf16WithABomFillsTheSample() throws IOException {
    Files.writeString(folder.resolve("a"), "latin text\n".repeat(300_000), UTF_16);
    Sample sample = take(InputOptions.DEFAULT, 1_000_000);
    assertThat(sample.bytes()).isBetween(1_000_000L, 1_000_100L);
  }

  @Test
  void gzipIsSampledAlikeWhateverItsName() throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.gz")))) {
      out.write(new Generator(Recipe.of("en", 1, 1)).segment(0, 3_000_000));
    }
    Sample named = take(InputOptions.DEFAULT, 1_000_000);
    Files.move(folder.resolve("a.gz"), folder.resolve("a"));
    Sample unnamed = take(InputOptions.DEFAULT, 1_000_000);
    assertThat(unnamed.bytes()).isEqualTo(named.bytes()).isGreaterThanOrEqualTo(1_000_000);
  }

  @Test
  void theDamageOfAllFilesIsNotedTogether() throws IOException {
    Files.write(folder.resolve("a"), new byte[] {'a', -1});
    Files.write(folder.resolve("b"), new byte[] {'b', 'b', -1});
    assertThat(take(InputOptions.DEFAULT.withLenient(true), 100).notes())
        .containsExactly(
            "in the sample, invalid byte sequences replaced: 2; first at %1$s/a, byte 1; %1$s/b, byte 2"
                .formatted(folder));
  }
}
