package dev.wordmill.chooser.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.kit.SharedData;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageSplitTest {
  private static List<String> names(String given, String... lines) {
    return LanguageSplit.of(List.of(lines), given).keySet().stream().map(Language::name).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "Lao, ຂ້ອຍມັກອ່ານປຶ້ມ",
    "Khmer, ខ្ញុំចូលចិត្តអានសៀវភៅ",
    "Burmese, ကျွန်တော်စာအုပ်ဖတ်တယ်",
    "Shan, ၵဝ်လႆႈၸႂ်လူပပ်ႉလိၵ်ႈ",
    "Tibetan, ང་དེབ་ཀློག་པར་དགའ།",
    "Thai, ฉันชอบอ่านหนังสือ",
    "Chinese, iPhone 15 Pro 很好用",
    "Japanese, 本を読むのが好きです",
    "Korean, 나는 책을 좋아한다",
    "Vietnamese, Tôi thích đọc sách vào buổi tối và uống một tách trà nóng với những người bạn",
    "German, Ich lese am Abend gern ein gutes Buch und trinke dazu mit meinen Freunden eine Tasse Tee",
    "Arabic script, من حەزم لە خوێندنەوەی کتێبە لە ئێواراندا لەگەڵ هاوڕێکانم و چایەکی گەرم دەخۆمەوە پێکەوە",
    "Latin script, x"
  })
  void aLineIsGivenItsLanguage(String name, String line) {
    assertThat(names(null, line, "12 34")).containsExactly(name);
  }

  @Test
  void headingsInHanAloneStayJapaneseButChineseDoesNot() {
    assertThat(names(null, "これは東京の本です", "第一章")).containsExactly("Japanese");
    assertThat(names(null, "これは東京の本です", "这个质量不错")).containsExactly("Japanese", "Chinese");
  }

  @Test
  void theUsersLanguageHoldsForItsScript() {
    assertThat(names("nl", "a few words", "你好")).containsExactly("Dutch", "Chinese");
  }

  @Test
  void theSixteenLanguagesOfARealMixAreFoundAndNoOthers() throws IOException {
    List<String> all = SharedData.text("mixed", 17_000_000).lines().toList();
    assertThat(
            names(
                null,
                IntStream.range(0, all.size() / 20)
                    .mapToObj(i -> all.get(20 * i))
                    .toArray(String[]::new)))
        .containsOnly(
            "Armenian",
            "Basque",
            "Cherokee",
            "Chinese",
            "Coptic",
            "English",
            "Gujarati",
            "Japanese",
            "Korean",
            "Latvian",
            "Russian",
            "Swahili",
            "Syriac",
            "Thai",
            "Ukrainian",
            "Zulu");
  }
}
