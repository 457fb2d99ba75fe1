package dev.wordmill.tokenizers.internal.bpe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.RandomText;
import dev.wordmill.tokenizers.kit.SharedData;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BpeTest {
  private static final List<String> PARTS =
      List.of(
          " ",
          " ",
          "  ",
          "\n",
          "\r\n",
          "\t",
          "\u0085",
          "\u00a0",
          "\u3000",
          "a",
          "The",
          "HTTP",
          "'s",
          "'LL",
          "/",
          "1234",
          "e\u0301",
          "\u0301",
          "中华人民共和国",
          "世界",
          "退货",
          "です",
          "カーテン",
          "々",
          "ありがとうございます",
          "한국어",
          "สวัสดี",
          "。",
          "，",
          "「",
          "”",
          "😀",
          "𠮷",
          "\u1c8a",
          "<|endoftext|>");

  private static WordCutter cutter(String vocabulary) {
    return Tokenizers.load().cutter(WordRules.of("bpe:" + vocabulary));
  }

  /** The expected tokens are those of the tiktoken package. */
  @Test
  void aRecordIsEncodedWholeAndSpecialTokensAreText() {
    assertThat(cutter("cl100k").words("Hi.\n\n  <|endoftext|> 영화"))
        .containsExactly(
            "Hi",
            ".<0x0A><0x0A>",
            "▁",
            "▁<|",
            "endo",
            "ft",
            "ext",
            "|",
            ">",
            "▁<0xEC><0x98>",
            "<0x81>",
            "화");
  }

  /** As in tiktoken 0.14, the letters of Unicode 14 to 16 end a word, and later ones do not. */
  @ParameterizedTest
  @ValueSource(strings = {"cl100k", "o200k"})
  void lettersAreThoseOfTiktokensUnicodeOnEveryJdk(String name) {
    for (int letter : new int[] {0x870, 0x31350, 0x2EBF0, 0x1C89}) {
      assertThat(cutter(name).words(Character.toString(letter) + ".a")).endsWith(".a");
    }
    assertThat(cutter(name).words("\ua7ce.a")).endsWith(".", "a");
  }

  @Property(seed = "1", tries = 2000)
  void thePatternForNewerLettersSplitsOtherTextAsJtokkitDoes(
      @ForAll long seed, @ForAll boolean newer) {
    Vocabulary vocabulary = Vocabulary.of(newer ? "o200k" : "cl100k");
    String text = randomParts(new Random(seed)).replace("\u1c8a", "");
    assertThat(vocabulary.encodingForNewerLetters().encodeOrdinary(text).boxed())
        .as(RandomText.escaped(text))
        .isEqualTo(vocabulary.encoding().encodeOrdinary(text).boxed());
  }

  private static String randomParts(Random random) {
    return random
        .ints(1 + random.nextInt(20), 0, PARTS.size())
        .mapToObj(PARTS::get)
        .collect(joining());
  }

  @Test
  void theNamesOfBytesHaveNoCase() {
    WordRules rules = WordRules.of("bpe:cl100k").withLowercase(true);
    assertThat(Tokenizers.load().cutter(rules).words("Hi.\n 영"))
        .containsExactly("hi", ".<0x0A>", "▁<0xEC><0x98>", "<0x81>");
    assertThat(Tokenizers.load().cutter(rules.withStopwords(List.of(".<0x0A>"))).words("Hi.\n"))
        .containsExactly("hi");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cl100k", "o200k"})
  void everyTokenHasANameOfItsOwnWithNoWhiteSpace(String name) {
    Vocabulary vocabulary = Vocabulary.of(name);
    Pattern unseen = Pattern.compile("(?U)[\\s\\p{Cc}]");
    Set<String> names = new HashSet<>();
    for (int token = 0; token < vocabulary.size(); token++) {
      names.add(TokenNames.of(vocabulary.bytes(token)));
    }
    assertThat(names).hasSize(vocabulary.size()).noneMatch(unseen.asPredicate());
    assertThatThrownBy(() -> vocabulary.bytes(vocabulary.size()))
        .hasMessageContaining("Unknown token");
  }

  /** A piece that is a token is looked up whole, so merging must come to the same. */
  @ParameterizedTest
  @ValueSource(strings = {"cl100k", "o200k"})
  void aTokenOfWideLettersIsAlsoWhatItsBytesMergeTo(String name) {
    Vocabulary vocabulary = Vocabulary.of(name);
    Pattern wide =
        Pattern.compile(
            "[^\\p{L}\\p{M}\\p{N}\\r\\n\ufffd]?[\\p{Lo}\\p{Lm}][\\p{Lo}\\p{Lm}\\p{M}]*");
    int tried = 0;
    for (int token = 0; token < vocabulary.size(); token++) {
      String text = new String(vocabulary.bytes(token), UTF_8);
      byte[] joined = (text + "ꀀ").getBytes(UTF_8);
      int joint = joined.length - Vocabulary.WIDE;
      if (joint >= Vocabulary.WIDE
          && wide.matcher(text).matches()
          && !Vocabulary.mayJoin(vocabulary.joints(), joined, joint)) {
        assertThat(vocabulary.encoding().encodeOrdinary(text + "ꀀ").get(0))
            .as(text)
            .isEqualTo(token);
        tried++;
      }
    }
    assertThat(tried).isGreaterThan(1000);
  }

  private static void assertPiecesGiveTheSameTokens(WordCutter cutter, String record) {
    byte[] text = record.getBytes(UTF_8);
    List<String> apart = new ArrayList<>();
    cutter
        .pieces()
        .tokenize(
            text,
            0,
            text.length,
            (utf8, start, end) ->
                apart.addAll(cutter.words(new String(utf8, start, end - start, UTF_8))));
    assertThat(apart).as(RandomText.escaped(record)).isEqualTo(cutter.words(record));
  }

  @Property(seed = "1", tries = 10)
  void piecesGiveTheTokensOfTheWhole(@ForAll long seed, @ForAll boolean newer) {
    WordCutter cutter = cutter(newer ? "o200k" : "cl100k");
    Random random = new Random(seed);
    for (int i = 0; i < 1000; i++) {
      assertPiecesGiveTheSameTokens(cutter, randomParts(random));
      assertPiecesGiveTheSameTokens(cutter, RandomText.line(random, 30));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"zh", "ja", "mixed"})
  void piecesGiveTheTokensOfRealText(String language) throws IOException {
    WordCutter cutter = cutter("o200k");
    SharedData.text(language, 200_000)
        .lines()
        .forEach(line -> assertPiecesGiveTheSameTokens(cutter, line));
  }

  @Test
  void unspacedTextIsPartedTooUnlessItIsNormalized() {
    byte[] text = "中华人民共和国，客服说不能退货。".getBytes(UTF_8);
    List<Integer> ends = new ArrayList<>();
    cutter("o200k").pieces().tokenize(text, 0, text.length, (utf8, start, end) -> ends.add(end));
    assertThat(ends).hasSizeGreaterThan(4);
    assertThat(
            Tokenizers.load()
                .cutter(WordRules.of("bpe:o200k").withNormalization(Normalization.CLEAN))
                .pieces())
        .isNull();
  }
}
