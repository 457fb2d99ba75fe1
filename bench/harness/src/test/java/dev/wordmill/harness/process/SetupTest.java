package dev.wordmill.harness.process;

import static dev.wordmill.harness.Setups.local;
import static dev.wordmill.harness.Setups.withTokenizers;
import static dev.wordmill.harness.Setups.withWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.wordmill.harness.bench.StoredSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupTest {
  @TempDir Path folder;

  private String model(String path) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return "pointwise:" + Files.writeString(file, path);
  }

  @Test
  void aTokenizersFileIsPublishedByItsNameAndDigestAlone() throws IOException {
    String given = model("private/thai.model");
    Setup setup = withTokenizers(local(), given, "ICU");

    assertThat(setup.publishedTokenizers()).containsExactly("pointwise:thai.model", "icu");
    assertThat(setup.fileDigests())
        .containsExactly(
            entry("--tokenizer", List.of(DigestUtils.sha256Hex("private/thai.model"))));
    assertThat(setup.forTokenizer("pointwise:thai.model").words().tokenizer()).isEqualTo(given);
  }

  @Test
  void aSuiteAloneCannotHaveAFileRead() throws IOException {
    String model = model("thai.model");

    assertThatThrownBy(() -> local().forTokenizer(model)).hasMessageEndingWith("name it with -t");
  }

  @Test
  void twoFilesOfOneNameAreRefused() throws IOException {
    Setup setup = withTokenizers(local(), model("a/m"), model("b/m"));

    assertThatThrownBy(() -> setup.forTokenizer("pointwise:m"))
        .hasMessageStartingWith("two tokenizers are called");
  }

  @Test
  void theWordsOfListsAreNotPublished() throws IOException {
    Setup setup =
        withWords(
            local(),
            words ->
                words
                    .withLowercase(true)
                    .withStopwords(List.of("acme"))
                    .withUserWords(List.of("merger")));

    assertThat(StoredSettings.toTree(setup.published()).toString())
        .contains("lowercase")
        .doesNotContain("acme", "merger");
  }
}
