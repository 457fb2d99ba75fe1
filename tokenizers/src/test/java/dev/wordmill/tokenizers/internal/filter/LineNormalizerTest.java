package dev.wordmill.tokenizers.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.kit.RandomText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LineNormalizerTest {
  /** Each has characters that act on each other. */
  private static final List<String> ALPHABETS =
      List.of(
          "ae\u0301\u0323\u0307\u0344\u1100\u1161\u11a8가\u0e4d\u0e49าำ\u0e38กｶﾞ\u3099’\u00ad\u200d\u200c\u200bក\u17d2क\u094d\u093cم\u0bc6\u0bbe\u212b㈱ \u00a0",
          "1２，．：；aｉ\u0307\u00ad’ʼ´' ｶ゛",
          "שםג\u05b8\ufb1f\ufb21'’‘׳״”\u200f ",
          "بار\u064e\u0653\u0640\u200c\u200d\ufe8d\ufe91\ufe71\ufe76\ufdf2\ufdfa1aʼ ",
          "अआकरय\u093c\u093e\u0947\u0945\u094d\u200d\u200c",
          "നൻറഎ\u0d46\u0d3e\u0d4d\u200d\u200c",
          "ஸர\u0bcd\u0bc0\u00ad",
          "กเฤาำ\u0e35\u0e38\u0e48\u0e4d\u200b",
          "ເຫນ\u0ec8ຳ\u200bក\u17c1\u17b6ឤ",
          "եւ՞\ufb14\u3164");

  private static final Map<Normalization, LineNormalizer> NORMALIZERS =
      new EnumMap<>(Normalization.class);

  private static String randomLine(long seed) {
    Random random = new Random(seed);
    String alphabet = ALPHABETS.get(random.nextInt(ALPHABETS.size()));
    return random.nextInt(4) == 0
        ? RandomText.line(random, 20)
        : new String(random.ints(8, 0, alphabet.length()).map(alphabet::charAt).toArray(), 0, 8);
  }

  private static String fast(String line, Normalization form) {
    return RandomText.escaped(
        NORMALIZERS.computeIfAbsent(form, LineNormalizer::new).normalize(line));
  }

  private static String plain(String line, Normalization form) {
    byte[] utf8 = line.getBytes(UTF_8);
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < utf8.length; at += Utf8.width(utf8[at])) {
      int c = Utf8.codePointAt(utf8, at);
      text.append(
          form == Normalization.CLEAN && Punctuation.dependsOnNeighbours(c)
              ? new Punctuation().usual(utf8, 0, at, utf8.length)
              : Character.toString(c));
    }
    return RandomText.escaped(
        form == Normalization.NONE ? line : new ReferenceNormalizer(form).of(text.toString()));
  }

  @Property(seed = "1", tries = 40_000)
  void itGivesWhatThePlainSpellingGives(@ForAll long seed) {
    String line = randomLine(seed);
    for (Normalization form : Normalization.values()) {
      assertThat(fast(line, form))
          .as(() -> form + RandomText.escaped(line))
          .isEqualTo(plain(line, form));
    }
  }

  @Property(seed = "1", tries = 20_000)
  void aChunkIsCleanedAloneAsItIsInALine(@ForAll long seed) {
    String first = randomLine(seed);
    String second = randomLine(seed + 1);
    assertThat(fast(first + " " + second, Normalization.CLEAN))
        .isEqualTo(fast(first, Normalization.CLEAN) + " " + fast(second, Normalization.CLEAN));
  }

  @Test
  void everyCharacterIsCleanedAsThePlainSpellingCleansIt() {
    for (int c = 0x80; c < 0x10000; c = c == 0x3400 ? 0xF900 : c + 1) {
      String line = "a~ ب~ب 1~1".replace('~', (char) c);
      assertThat(fast(line, Normalization.CLEAN)).isEqualTo(plain(line, Normalization.CLEAN));
    }
  }

  @Test
  void anEndlessRunOfMarksIsPutInOrderPieceByPiece() {
    String normal =
        new LineNormalizer(Normalization.NFC).normalize("x" + "\u0301\u0323".repeat(100_000));
    assertThat(normal).hasSize(200_001).startsWith("x\u0323\u0323").contains("\u0301\u0323");
  }
}
