package dev.wordmill.tokenizers.internal.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.kit.RandomText;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LineNormalizerTest {
  private static final int[] TRICKY =
      "ae\u0301\u0323\u0307\u0344\u1100\u1161\u11a8가\u0e4d\u0e49\u0e32\u0e33\u0e38กｶﾞ\u3099’\u00ad\u200d\u200c\u200bក\u17d2क\u094d\u093cم\u0bc6\u0bbe\u212b㈱ \u00a0"
          .codePoints()
          .toArray();
  private static final Map<Normalization, LineNormalizer> NORMALIZERS =
      new EnumMap<>(Normalization.class);

  @Property(seed = "1", tries = 20_000)
  void itGivesWhatThePlainSpellingGives(@ForAll long seed, @ForAll Normalization form) {
    Random random = new Random(seed);
    String line =
        random.nextBoolean()
            ? RandomText.line(random, 20)
            : new String(random.ints(8, 0, TRICKY.length).map(i -> TRICKY[i]).toArray(), 0, 8);
    assertThat(
            RandomText.escaped(
                NORMALIZERS.computeIfAbsent(form, LineNormalizer::new).normalize(line)))
        .as(RandomText.escaped(line))
        .isEqualTo(
            RandomText.escaped(form == Normalization.NONE ? line : new Spelling(form).of(line)));
  }

  @Test
  void anEndlessRunOfMarksIsPutInOrderPieceByPiece() {
    String normal =
        new LineNormalizer(Normalization.NFC).normalize("x" + "\u0301\u0323".repeat(100_000));
    assertThat(normal).hasSize(200_001).startsWith("x\u0323\u0323").contains("\u0301\u0323");
  }
}
