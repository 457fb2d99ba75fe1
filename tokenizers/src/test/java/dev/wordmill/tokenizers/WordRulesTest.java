package dev.wordmill.tokenizers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.registry.DeadEntries;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordRulesTest {
  private static List<String> words(WordRules rules, String text) {
    return Tokenizers.load().cutter(rules).words(text);
  }

  @Test
  void stopWordsGetTheCaseAndFormOfTheText() {
    WordRules rules =
        WordRules.of("icu").withLowercase(true).withStopwords(List.of("THE", "cafe\u0301"));
    assertThat(words(rules, "The Café is the place")).containsExactly("is", "place");
  }

  @ParameterizedTest
  @ValueSource(strings = {"icu", "standard", "kuromoji", "smartcn", "nori", "auto", "cjk-bigram"})
  void userWordsStayWholeButAreNotFoundInsideOthers(String tokenizer) {
    WordRules rules =
        WordRules.of(tokenizer).withUserWords(List.of("世界再见", "New York", "C++", "cat"));
    assertThat(words(rules, "你好世界再见 New York C++ category"))
        .contains("世界再见", "New York", "C++", "category");
  }

  @Test
  void aPatternThatRunsAwayIsStopped() {
    assertThatThrownBy(() -> words(WordRules.of("regex").withPattern("(.*a){20}x"), "a".repeat(60)))
        .isInstanceOf(TokenizerException.class)
        .hasMessageContaining("runs away");
  }

  @Test
  void aRuleThatWouldBeIgnoredIsRefused() {
    Tokenizers registry = Tokenizers.load();
    assertThatThrownBy(() -> registry.check(WordRules.of("icu").withPattern(",")))
        .hasMessageContaining("-t regex");
    assertThatThrownBy(() -> registry.check(WordRules.of("regex").withPattern("(")))
        .hasMessageContaining("near index");
    assertThatThrownBy(() -> registry.check(WordRules.of("whitespace").withUserWords(List.of("a"))))
        .hasMessageContaining("--user-dict");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"John, John's", "foo, foo_bar", "3, 3.14", "14, 3.14", "ＡＢ, ＡＢＣ"})
  void aUserWordDoesNotBreakALongerOne(String user, String word) {
    assertThat(words(WordRules.of("icu").withUserWords(List.of(user)), word + " " + user + "."))
        .containsExactly(word, user);
  }

  @ParameterizedTest
  @CsvSource({
    "auto, 和服, 产品和服务, 产品|和|服务",
    "icu, 和服, 产品和服务, 产品|和|服务",
    "auto, 京都, 東京都に住む, 東京|都|に|住む",
    "auto, 云原生数据库, 我们研究云原生数据库, 我们|研究|云原生数据库",
    "auto, 云原生, 云原生产品, 云原生|产品",
    "kuromoji, 鬼滅の刃, 鬼滅の刃を見た, 鬼滅の刃|を|見|た",
    "auto, 삼성전자, 삼성전자는 크다, 삼성전자|는|크다"
  })
  void aUserWordJoinsWordsButBreaksNoRightOne(
      String tokenizer, String user, String text, String words) {
    assertThat(words(WordRules.of(tokenizer).withUserWords(List.of(user)), text))
        .containsExactly(words.split("\\|"));
  }

  @Test
  void lowerCaseFollowsTheLanguage() {
    assertThat(words(WordRules.of("auto").withLowercase(true).withLang("tr"), "İzmir ILIK"))
        .containsExactly("izmir", "ılık");
    assertThat(WordRules.of("auto").withLang("CKB-IQ").language()).isEqualTo("ckb");
    assertThatThrownBy(() -> WordRules.of("auto").withLang("jpn"))
        .hasMessageContaining("two letters");
    assertThatThrownBy(() -> WordRules.of("auto").withLang("xx"))
        .hasMessageContaining("not a language code");
  }

  @Test
  void entriesThatCanNeverMatchAreReported() {
    WordRules rules =
        WordRules.of("auto").withStopwords(List.of("the", "it’s", "我们", "New York", "C++", "。"));
    assertThat(DeadEntries.notes(rules, Tokenizers.load()))
        .singleElement()
        .asString()
        .endsWith("3; first 'New York', 'C++', '。'");
  }

  @Test
  void aUserWordIsFoundWhereAMarkJoinsNothing() {
    assertThat(words(WordRules.of("icu").withUserWords(List.of("GPT-4")), "GPT-4's 1.GPT-4"))
        .containsExactly("GPT-4", "s", "1", "GPT-4");
  }
}
