package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.Normalizer2;
import dev.wordmill.tokenizers.kit.RandomText;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NormalizationTest {
  private static final WordCutter AUTO = Tokenizers.load().cutter(WordRules.of("auto"));
  private static final int[] INVISIBLE = {
    0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x2060, 0x2069, 0xFE0F, 0xFEFF, 0xE0100
  };

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "Wasser\u00adkraft garden\u200e, Wasserkraft garden",
        "mot\u202f! a\u2028b, mot a b",
        "葛\udb40\udd00飾区に住む, 葛飾区に住む",
        "don’t, don't",
        "ឬ\u200bទេ នៅ\u200bក្នុង, ឬ ទេ នៅ ក្នុង",
        "ฉันท\u0e4d\u0e32งาน น\u0e4d\u0e49\u0e32, ฉันทำงาน น้ำ",
        "\u2f47本の\u2f24学 \u2ec4, 日本の大学 西",
        "部屋は３０５です ｶﾞｽ ﬁne, 部屋は305です ガス fine"
      })
  void whatLooksTheSameCountsTheSame(String written, String plain) {
    assertThat(AUTO.words(written)).isEqualTo(AUTO.words(plain));
  }

  @ParameterizedTest
  @ValueSource(strings = {"می\u200cخواهم", "क्\u200dष", "അവന്\u200d"})
  void aJoinerThatChangesTheSpellingStays(String word) {
    assertThat(AUTO.words("\u200c" + word + "\u200e")).containsExactly(word);
  }

  @ParameterizedTest
  @CsvSource({"kuromoji, ３０００円, 3000|円", "whitespace, it´s, it|\u0301s", "icu, ทำงาน, ทำงาน"})
  void nfkcComesBeforeTheCut(String tokenizer, String text, String words) {
    assertThat(
            Tokenizers.load()
                .cutter(WordRules.of(tokenizer).withNormalization(Normalization.NFKC))
                .words(text))
        .containsExactly(words.split("\\|"));
  }

  @Test
  void spansAreInTheTextAsItWasWritten() {
    byte[] text = "\ufeffcafe\u0301\u200e ３０５ a\u00adb".getBytes(UTF_8);
    List<String> spans = new ArrayList<>();
    AUTO.spans(
        text,
        0,
        text.length,
        (utf8, start, end) -> spans.add(new String(utf8, start, end - start, UTF_8)));
    assertThat(spans).containsExactly("cafe\u0301\u200e", "３０５", "a\u00adb");
  }

  @Property(seed = "1", tries = 3000)
  void invisibleCharactersAndDecomposingNeverChangeTheDefaultsWords(@ForAll long seed) {
    Random random = new Random(seed);
    String line = RandomText.line(random, 30);
    StringBuilder changed = new StringBuilder();
    (random.nextBoolean() ? Normalizer2.getNFDInstance().normalize(line) : line)
        .codePoints()
        .forEach(
            c -> {
              changed.appendCodePoint(c);
              if (random.nextInt(4) == 0) {
                changed.appendCodePoint(INVISIBLE[random.nextInt(INVISIBLE.length)]);
              }
            });
    assertThat(AUTO.words(changed.toString()))
        .as(RandomText.escaped(changed.toString()))
        .isEqualTo(AUTO.words(line));
  }
}
