package dev.wordmill.tokenizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.internal.split.RegexTokenizer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternScopeTest {
  private static Scope scope(String pattern) {
    return new RegexTokenizer.Provider().scope(WordRules.of("regex").withPattern(pattern));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\W+", "\\s", "[^\\p{L}']+", "\\P{L}+", "[\\s,;\\]]+"})
  void oneClassThatHoldsAllWhiteSpaceNeedsOnlyAChunk(String pattern) {
    assertThat(scope(pattern)).isEqualTo(Scope.CHUNK);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[ ,]+",
        ",",
        "\\s*",
        "\\s{2,}",
        "[\\s]|a[b]",
        ",?\\s+",
        "(?<!Mr\\.)\\s+",
        "(?:\\W+)"
      })
  void anyOtherPatternSeesTheWholeLine(String pattern) {
    assertThat(scope(pattern)).isEqualTo(Scope.WHOLE_LINE);
  }
}
