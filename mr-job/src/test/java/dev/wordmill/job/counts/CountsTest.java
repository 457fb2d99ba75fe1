package dev.wordmill.job.counts;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.internal.files.Locations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"de\tein\t1\n", "de\tein\t1\nen\tone\t1\n"})
  void aReadersFailureIsUnwrappedInEveryGroup(String lines) throws IOException {
    Files.writeString(folder.resolve("part-r-00000"), lines);
    Counts counts = new Counts(Locations.of(folder), new Configuration());
    IOException full = new IOException("the disk is full");
    assertThatThrownBy(
            () ->
                counts.topOfEachGroup(
                    1,
                    count -> {
                      throw new UncheckedIOException(full);
                    }))
        .isSameAs(full);
  }
}
