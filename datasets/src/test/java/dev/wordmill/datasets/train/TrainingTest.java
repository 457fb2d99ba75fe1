package dev.wordmill.datasets.train;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.datasets.gold.GoldFile;
import dev.wordmill.datasets.gold.Score;
import dev.wordmill.datasets.gold.Sentence;
import dev.wordmill.input.InputOptions;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.SharedData;
import dev.wordmill.tokenizers.training.IcuWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  private static final Tokenizers REGISTRY = Tokenizers.load();

  @TempDir Path folder;

  /** Sentences of Khmer words, which no built-in model cuts. */
  private List<Sentence> khmer(int count) throws IOException {
    List<String> words =
        IcuWords.of("khmer").stream()
            .filter(word -> word.length() > 2 && word.hashCode() % 300 == 0)
            .toList();
    Random random = new Random(1);
    List<String> lines =
        Stream.generate(
                () -> random.ints(8, 0, words.size()).mapToObj(words::get).collect(joining(" ")))
            .limit(count)
            .toList();
    return GoldFile.read(Files.write(folder.resolve("gold"), lines), InputOptions.DEFAULT);
  }

  @Test
  void aModelLearnsANewScriptAndIsTheSameEachTime() throws IOException {
    List<Sentence> gold = khmer(400);
    Training training = Training.of(gold.subList(0, 300), List.of(), REGISTRY);
    assertThat(training.score().f1()).isGreaterThan(0.95);
    byte[] bytes = training.model();
    assertThat(Training.of(gold.subList(0, 300), List.of(), REGISTRY).model()).isEqualTo(bytes);
    WordCutter cutter =
        REGISTRY.cutter(WordRules.of("pointwise:" + Files.write(folder.resolve("m"), bytes)));
    assertThat(Score.of(gold.subList(300, 400), cutter).f1()).isGreaterThan(0.95);
    assertThat(cutter.words("你好世界")).containsExactly("你好", "世界");
  }

  @Test
  void goldThatTeachesNothingIsRefused() throws IOException {
    assertThatThrownBy(() -> Training.of(khmer(10), List.of(), REGISTRY))
        .hasMessageContaining("too few");
    List<Sentence> spaced =
        GoldFile.read(Files.writeString(folder.resolve("en"), "plain words"), InputOptions.DEFAULT);
    assertThatThrownBy(() -> Training.of(spaced, List.of(), REGISTRY))
        .hasMessageContaining("nothing to learn");
  }

  /** The built-in models are what CONTRIBUTING.md's commands make. */
  @Test
  void theThaiModelComesFromItsTreebank() throws IOException {
    List<Sentence> gold =
        GoldFile.read(SharedData.path("gold/th-tud-train.conllu.gz"), InputOptions.DEFAULT);
    assertThat(Path.of("../tokenizers/src/main/models/thai.model"))
        .hasBinaryContent(Training.trainer(gold, List.of()).train());
  }
}
