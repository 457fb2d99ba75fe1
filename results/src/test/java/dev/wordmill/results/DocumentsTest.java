package dev.wordmill.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentsTest {
  record Note(int id, String text) {}

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"id\":1,\"text\":\"a\"}|true",
        "{\"id\":1,\"text\":\"a\"} {\"id\":2,\"text\":\"b\"}|false",
        "{\"id\":1,\"text\":\"a\",\"more\":0}|false",
        "{\"id\":1}|false",
        "null|false",
        "words|false"
      })
  void aFileHoldsATypeOnlyIfAllOfItIsOneSuchDocument(String text, boolean holds)
      throws IOException {
    assertThat(Documents.holds(Files.writeString(folder.resolve("a"), text), Note.class, Map.of()))
        .isEqualTo(holds);
  }
}
