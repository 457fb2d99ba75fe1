package dev.wordmill.tokenizers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

  @Test
  void autoRoutesByTheWholeLineAroundUserWords() {
    WordRules rules = WordRules.of("auto").withUserWords(List.of("ホテル"));
    String line = "関西国際空港ホテルに泊まる";
    assertThat(words(rules, line))
        .isEqualTo(words(rules.withTokenizer("kuromoji"), line))
        .isNotEqualTo(words(rules.withTokenizer("icu"), line));
  }

  @Test
  void aUserWordIsFoundWhereAMarkJoinsNothing() {
    assertThat(words(WordRules.of("icu").withUserWords(List.of("GPT-4")), "GPT-4's 1.GPT-4"))
        .containsExactly("GPT-4", "s", "1", "GPT-4");
  }
}
