package dev.wordmill.chooser.internal.evidence;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.Figures;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.kit.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreebankTest {
  @Test
  void theDocsQuoteTheFigures() throws IOException {
    List<String> docs = Files.readAllLines(Path.of("../docs/tokenizers.md"));
    List<String> rows =
        docs.stream().filter(line -> line.matches("\\| `[\\w-]+` (\\| [\\d.]+ )+\\|")).toList();
    assertThat(docs)
        .contains(
            Treebank.all().stream()
                .map(Treebank::name)
                .collect(joining(" | ", "| tokenizer | ", " |")));
    assertThat(rows)
        .isNotEmpty()
        .allSatisfy(
            row ->
                assertThat(row)
                    .endsWith(
                        Treebank.all().stream()
                            .map(one -> Figures.points(one.f1().get(row.split("`")[1])))
                            .collect(joining(" | ", "` | ", " |"))));
  }

  @Test
  void theFiguresAreThoseOfTodaysTokenizers() throws IOException {
    for (Treebank treebank : Treebank.all()) {
      assertThat(treebank.measure(SharedData.path("gold"), Tokenizers.load()))
          .as("run bench/accuracy")
          .isEqualTo(treebank);
    }
  }
}
