package dev.wordmill.tokenizers.internal.pointwise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.kit.RandomText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictorTest {
  private static final Path MODELS = Path.of("src/main/models");
  private static final Map<BuiltInModel, Plain> PLAIN = new EnumMap<>(BuiltInModel.class);

  @TempDir Path folder;

  /** The scores as the trainer sees them. */
  private record Plain(
      Model model, Alphabet alphabet, Map<String, Integer> words, List<String> some) {
    static Plain of(BuiltInModel builtIn) {
      Model model = Model.read(MODELS.resolve(builtIn.name().toLowerCase(Locale.ROOT) + ".model"));
      Alphabet alphabet = model.alphabet();
      Map<String, Integer> words = model.allWords(alphabet);
      return new Plain(model, alphabet, words, words.keySet().stream().sorted().toList());
    }

    int[] scores(String chunk) {
      int[] scores = new int[chunk.codePointCount(0, chunk.length())];
      Features.of(
          chunk,
          alphabet,
          word -> words.getOrDefault(word, 0),
          (gap, key, index) ->
              scores[gap] += model.weights().getOrDefault(key, new byte[Features.WEIGHTS])[index]);
      return scores;
    }
  }

  @Property(seed = "1", tries = 1500)
  void theFastScoresAreThePlainOnes(@ForAll long seed, @ForAll BuiltInModel model) {
    Plain plain = PLAIN.computeIfAbsent(model, Plain::of);
    Random random = new Random(seed);
    String chunk =
        Stream.generate(
                () ->
                    random.nextInt(4) == 0
                        ? RandomText.line(random, 3)
                        : plain.some.get(random.nextInt(plain.some.size())))
            .limit(1 + random.nextInt(12))
            .collect(joining(""))
            .replaceAll("[ \t\f]", "x");
    byte[] utf8 = chunk.getBytes(UTF_8);
    Predictor fast = new Predictor(model.tables(), Predictor.WINDOW_BYTES);
    fast.score(utf8, 0, utf8.length);
    int[] expected = plain.scores(chunk);
    for (int gap = 1; gap < expected.length; gap++) {
      assertThat(fast.scoreAt(Predictor.FIRST + gap))
          .as("gap %s of %s", gap, chunk)
          .isEqualTo(expected[gap]);
    }
  }

  @Test
  void aModelIsStoredWholeAndRefusedIfDamaged() throws IOException {
    byte[] bytes = Files.readAllBytes(MODELS.resolve("thai.model"));
    assertThat(Model.read(MODELS.resolve("thai.model")).toBytes()).isEqualTo(bytes);
    Path file = folder.resolve("m");
    bytes[bytes.length / 2] ^= 1;
    for (int length : new int[] {bytes.length, 1000, 26}) {
      Files.write(file, Arrays.copyOf(bytes, length));
      assertThatThrownBy(() -> Model.read(file)).hasMessageContaining("cut short or damaged");
    }
    assertThatThrownBy(() -> Model.read(Files.writeString(file, "a word list")))
        .hasMessageContaining("not a model");
  }

  @Property(seed = "1", tries = 30)
  void aSlidingWindowGivesTheWordsOfTheWholeText(
      @ForAll long seed, @ForAll BuiltInModel model, @ForAll boolean forReaders) {
    List<String> known = PLAIN.computeIfAbsent(model, Plain::of).some;
    List<String> odd = List.of("a", ".", "。", "𠮷", "ー", "ア", "的", "ก", "\u0e48", "\u0301", "한");
    Random random = new Random(seed);
    byte[] chunk =
        Stream.generate(
                () ->
                    random.nextInt(40) == 0
                        ? odd.get(random.nextInt(odd.size())).repeat(1 << random.nextInt(10))
                        : known.get(random.nextInt(known.size())))
            .limit(3000)
            .collect(joining(""))
            .getBytes(UTF_8);
    assertThat(spans(chunk, forReaders, 400 + random.nextInt(400)))
        .isEqualTo(spans(chunk, forReaders, chunk.length));
  }

  private static List<List<Integer>> spans(byte[] chunk, boolean forReaders, int windowBytes) {
    List<List<Integer>> spans = new ArrayList<>();
    new PointwiseTokenizer(null, forReaders, null, windowBytes)
        .tokenize(chunk, 0, chunk.length, (line, start, end) -> spans.add(List.of(start, end)));
    return spans;
  }
}
