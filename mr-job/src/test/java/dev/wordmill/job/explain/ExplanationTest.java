package dev.wordmill.job.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.InputOptions;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.Jobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExplanationTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void itSaysWhatTheJobWouldSayOfTheInput(CombinerMode mode) throws IOException {
    Path file = Files.write(folder.resolve("a.csv"), new byte[] {'a', ' ', -1, 'b'});
    JobSettings settings =
        Jobs.settings("whitespace", file)
            .withCombiner(mode)
            .withInput(InputOptions.DEFAULT.withLenient(true));
    assertThat(Explanation.of(new Configuration(), settings).notes())
        .satisfiesExactly(
            note -> assertThat(note).contains("a.csv was read as plain text"),
            note -> assertThat(note).startsWith("invalid byte sequences replaced: 1;"));
  }
}
