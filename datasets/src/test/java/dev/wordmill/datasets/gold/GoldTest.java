package dev.wordmill.datasets.gold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.InputOptions;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldTest {
  @TempDir Path folder;

  private List<Sentence> read(String text) throws IOException {
    return GoldFile.read(Files.writeString(folder.resolve("gold"), text), InputOptions.DEFAULT);
  }

  private static Score score(List<Sentence> gold, String tokenizer) {
    return Score.of(gold, Tokenizers.load().cutter(WordRules.of(tokenizer)));
  }

  private static String token(String id, String form, String misc) {
    return id + "\t" + form + "\t_".repeat(7) + "\t" + misc + "\n";
  }

  @Test
  void multiwordTokensCountAsWrittenAndEmptyNodesNotAtAll() throws IOException {
    String sentence =
        token("1-2", "zum", "_")
            + token("1", "zu", "_")
            + token("2", "dem", "_")
            + token("2.1", "x", "_")
            + token("3", "Haus", "SpaceAfter=No")
            + token("4", ".", "_");
    Sentence expected = new Sentence("zum Haus.", Set.of(Sentence.span(0, 3), Sentence.span(4, 8)));
    assertThat(read("# text = zum Haus.\n" + sentence)).containsExactly(expected);
    assertThat(read(sentence).get(0).spans()).isEqualTo(expected.spans());
  }

  @ParameterizedTest
  @CsvSource({
    "CorrectSpaceAfter=No, a b",
    "Gloss=SpaceAfter=No, a b",
    "SpaceAfter=None, a b",
    "Gloss=x|SpaceAfter=No|CorrectSpaceAfter=Yes, ab"
  })
  void onlyTheAttributeSpaceAfterJoinsTwoTokens(String misc, String text) throws IOException {
    assertThat(read(token("1", "a", misc) + token("2", "b", "SpaceAfter=No")))
        .extracting(Sentence::text)
        .containsExactly(text);
  }

  @Test
  void spacedGoldIsScoredOnItsUnspacedText() throws IOException {
    List<Sentence> gold = read("你好 世界 。 New York\n");
    assertThat(gold.get(0).text()).isEqualTo("你好世界。New York");
    Score score = score(gold, "standard");
    assertThat(List.of(score.precision(), score.recall(), score.f1()))
        .containsExactly(2.0 / 6, 0.5, 0.4);
    assertThat(score.topWordsFound()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1|个|Mac|电脑", "1 | 个 | Mac | 电脑 |", "1\t个\tMac\t电脑", "\ufeff1\u3000个  Mac 电脑\r\n"})
  void barsAndTabsPartWordsAsSpacesDo(String line) throws IOException {
    assertThat(read(line)).isEqualTo(read("1 个 Mac 电脑"));
  }

  @Test
  void barsMayEncloseSpacesAndABarAmongSpacesIsAWord() throws IOException {
    assertThat(read("Hi|,| |New York|!"))
        .containsExactly(
            new Sentence("Hi, New York!", Set.of(Sentence.span(0, 2), Sentence.span(4, 12))));
    assertThat(read("你好 世界 | 再见 世界").get(0).text()).isEqualTo("你好世界|再见世界");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ឬ\u200b|ទេ", "ឬ|\u200b|ទេ", "ឬ|\u200bទេ"})
  void anInvisibleCharacterAtAWordsEdgeIsNoError(String line) throws IOException {
    assertThat(List.of(score(read(line), "auto").f1(), score(read(line), "icu").f1()))
        .containsOnly(1.0);
  }

  @Test
  void aMalformedLineIsNamed() {
    assertThatThrownBy(() -> read(token("1", "a", "_") + "2\tb\n"))
        .hasMessageContaining("gold, line 2:");
  }

  @ParameterizedTest
  @CsvSource({
    "en-ewt, auto, 0.98",
    "ja-gsd, auto, 0.975",
    "ko-gsd, auto, 0.99",
    "th-tud, auto, 0.902",
    "zh-gcdt, auto, 0.845",
    "zh-gsd, auto, 0.88",
    "zh-gsdsimp, auto, 0.88",
    "zh-gsd, pointwise, 0.935",
    "zh-gsdsimp, pointwise, 0.935"
  })
  void theModelsAreAccurateOnEveryTreebank(String name, String tokenizer, double least)
      throws IOException {
    Score score =
        score(
            GoldFile.read(SharedData.path("gold/" + name + "-dev.conllu.gz"), InputOptions.DEFAULT),
            tokenizer);
    assertThat(score.f1()).isGreaterThan(least).isBetween(score.f1Low(), score.f1High());
  }

  @Test
  void theFirstLineThatIsNoCommentDecidesTheFormat() throws IOException {
    assertThat(read("# source: x\n# sent-id = 1\n" + token("1", "Haus", "SpaceAfter=No")))
        .extracting(Sentence::text)
        .containsExactly("Haus");
    assertThat(read("#tag one\ntwo words\n"))
        .extracting(Sentence::text)
        .containsExactly("#tag one", "two words");
    assertThat(read("#tag one\n")).extracting(Sentence::text).containsExactly("#tag one");
  }
}
