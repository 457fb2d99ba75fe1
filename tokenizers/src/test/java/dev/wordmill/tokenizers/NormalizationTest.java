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
import org.jspecify.annotations.Nullable;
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
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      value = {
        "截至2023，500人报名 = 截至 2023 500 人 报名",
        "banana：pear ａｂ：ｃｄ banana\ufe55pear = banana pear ab cd banana pear",
        "1；2 3，14 3.5，100 1，2345 = 1 2 3 14 3.5 100 1 2345",
        "15，000 １，２５０，０００ ３．１４ 3．14 = 15,000 1,250,000 3.14 3.14",
        "end．Next Ｕ．Ｓ．Ａ U．S ａｂ．ｊｐ = end Next U.S.A U.S ab.jp",
        "don´t donʼt don′t ｄｏｎ＇ｔ oʻzbek o‘zbek = don't don't don't don't o'zbek o'zbek",
        "ʼya ya बरʼ dogsʼ ‘catʼ ʼ ʻohana = ʼya ya बरʼ dogs cat ʻohana",
        "‘שלום’ שלום = שלום שלום",
        "'ארץ' ׳ארץ׳ ‘בוקר טוב’ 'שלום עולם' = ארץ ארץ בוקר טוב שלום עולם",
        "ג׳ורג׳ ג’ורג’ ג'ורג' ‘צ’יפס’ וכו׳ וכו’ = ג'ורג' ג'ורג' ג'ורג' צ'יפס וכו' וכו'",
        "צה״ל צה”ל צה\"ל ה“ארץ” = צה\"ל צה\"ל צה\"ל ה ארץ",
        "\ufb21ב \ufb4f װו = אב אל ווו",
        "كتاب كت\u0640اب \u0640\u0640\u0640 = كتاب كتاب",
        "كتاب \ufedb\ufe98\ufe8e\ufe8f = كتاب كتاب",
        "\ufefb \ufdf2 ا\ufdf2 محمد\ufdfa 5\ufdfc = لا الله الله محمد صلى الله عليه وسلم 5",
        "1990\u06401995 ب\u0640500 ال\u0640DNA = 1990 1995 ب 500 ال DNA",
        "کار\u200cها ک\u200dتاب \ufee3\ufbfd\u200c\ufeadود = کارها کتاب می\u200cرود",
        "\ufb13 եւ և ինչո՞ւ = մն և և ինչու",
        "അവൻ അവന്\u200d = അവൻ അവൻ",
        "കണ്\u200d അവര്\u200d കാല്\u200d അവള്\u200d വാക്\u200d അവന് = കൺ അവർ കാൽ അവൾ വാൿ അവന്",
        "എന്റെ എന്\u200dറെ എൻ്റെ എൻറെ ഹെൻറി = എന്റെ എന്റെ എന്റെ എന്റെ ഹെൻറി",
        "হঠাত্\u200d অামি র\u200d্যাব = হঠাৎ আমি র\u200d্যাব",
        "दर्\u200dया दर्या अाैर काे ख्ाा भा\u200dरत = दऱ्या दर्या और को खा भारत",
        "ஸ்ரீ ੲਿਹ અાજ = ஶ்ரீ ਇਹ આજ",
        "เเมว ท่ี นำ้ ไม่่ = แมว ที่ น้ำ ไม่",
        "خانه\u0654 = خان\u06c0",
        "ຫນ້າ = ໜ້າ",
        "か゛ ﾡ = が ㄱ",
        "ĳs Waſſer 5µm coŀlegi = ijs Wasser 5μm col·legi",
        "one\u3164two = one two"
      })
  void aWordHasOneSpellingAndTwoWordsStayApart(String written, String words) {
    assertThat(AUTO.words(written)).containsExactly(words.split(" "));
  }

  @ParameterizedTest
  @CsvSource({"auto,", "auto, tr", "auto, lt", "whitespace,", "standard,"})
  void aDottedCapitalIBecomesAPlainOne(String tokenizer, @Nullable String lang) {
    WordRules rules =
        WordRules.of(tokenizer)
            .withNormalization(Normalization.CLEAN)
            .withLowercase(true)
            .withLang(lang);
    String text = "İyi iyi I\u0307yi i\u0307yi";
    assertThat(Tokenizers.load().cutter(rules).words(text))
        .containsExactly("iyi", "iyi", "iyi", "iyi");
    for (String entry : text.split(" ")) {
      assertThat(Tokenizers.load().cutter(rules.withStopwords(List.of(entry))).words(text))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"İyi\u2011gün", "iyi-gün", "i\u0307yi-gün"})
  void aUserWordIsCleanedAsTheTextIs(String entry) {
    WordRules rules = WordRules.of("auto").withLowercase(true).withUserWords(List.of(entry));
    assertThat(Tokenizers.load().cutter(rules).words("İyi-gün iyi\u2010gün"))
        .containsExactly("iyi-gün", "iyi-gün");
  }

  @Test
  void aUserWordThatGainsASpaceIsSoughtInWholeLines() {
    WordCutter cutter =
        Tokenizers.load().cutter(WordRules.of("auto").withUserWords(List.of("Re：Zero")));
    assertThat(cutter.scope()).isEqualTo(Scope.LINE);
    assertThat(cutter.words("Re：Zero Re: Zero")).containsExactly("Re: Zero", "Re: Zero");
  }

  @Test
  void aWordAfterAnInvisibleCharacterKeepsItsOwnSpan() {
    assertThat(spans("ฉัน\u200bเดิน 2023，500")).containsExactly("ฉัน\u200b", "เดิน", "2023", "500");
  }

  @ParameterizedTest
  @ValueSource(strings = {"می\u200cخواهم", "क्\u200dष", "ශ්\u200dරී"})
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

  private static List<String> spans(String line) {
    byte[] text = line.getBytes(UTF_8);
    List<String> spans = new ArrayList<>();
    AUTO.spans(
        text,
        0,
        text.length,
        (utf8, start, end) -> spans.add(new String(utf8, start, end - start, UTF_8)));
    return spans;
  }

  @Test
  void spansAreInTheTextAsItWasWritten() {
    assertThat(spans("\ufeffcafe\u0301\u200e ３０５ a\u00adb"))
        .containsExactly("cafe\u0301\u200e", "３０５", "a\u00adb");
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
