package dev.wordmill.tokenizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.kit.TokenizerContract;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInTokenizersTest {
  @Nested
  class Icu extends TokenizerContract {
    Icu() {
      super("icu");
    }
  }

  @Nested
  class Whitespace extends TokenizerContract {
    Whitespace() {
      super("whitespace");
    }
  }

  @Nested
  class JdkString extends TokenizerContract {
    JdkString() {
      super("string-tokenizer");
    }
  }

  @Nested
  class Regex extends TokenizerContract {
    Regex() {
      super("regex");
    }
  }

  @Nested
  class Standard extends TokenizerContract {
    Standard() {
      super("standard");
    }
  }

  @Nested
  class CjkBigram extends TokenizerContract {
    CjkBigram() {
      super("cjk-bigram");
    }
  }

  @Nested
  class Kuromoji extends TokenizerContract {
    Kuromoji() {
      super("kuromoji");
    }
  }

  @Nested
  class Smartcn extends TokenizerContract {
    Smartcn() {
      super("smartcn");
    }
  }

  @Nested
  class Nori extends TokenizerContract {
    Nori() {
      super("nori");
    }
  }

  @Nested
  class Auto extends TokenizerContract {
    Auto() {
      super("auto");
    }
  }

  @Nested
  class WithUserWords extends TokenizerContract {
    WithUserWords() {
      super(WordRules.of("icu").withUserWords(List.of("你好世界", "the Word", "a_b")));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "icu, 你好hadoop再见hadoop, 你好|hadoop|再见|hadoop",
    "standard, 你好 it's 😀, 你|好|it's",
    "cjk-bigram, 东京都 Tokyo, 东京|京都|Tokyo",
    "kuromoji, 東京都に住んでいます。, 東京|都|に|住ん|で|い|ます",
    "smartcn, 我们喜欢Hadoop。, 我们|喜欢|Hadoop",
    "nori, 영화는 좋다, 영화|는|좋|다",
    "auto, 住んでいます, 住ん|で|い|ます",
    "auto, 영화는 좋다, 영화는|좋다"
  })
  void eachCutsAsItsLibraryDoes(String tokenizer, String text, String words) {
    assertThat(Tokenizers.load().cutter(WordRules.of(tokenizer)).words(text))
        .containsExactly(words.split("\\|"));
  }

  @Test
  void standardKeepsAWordPastLucenesDefaultLimit() {
    assertThat(Tokenizers.load().cutter(WordRules.of("standard")).words("a".repeat(5000)))
        .hasSize(1);
  }

  @Test
  void langSettlesLinesOfHanAlone() {
    Function<WordRules, List<String>> cut =
        rules -> Tokenizers.load().cutter(rules).words("関西国際空港");
    assertThat(cut.apply(WordRules.of("auto").withLang("ja")))
        .isEqualTo(cut.apply(WordRules.of("kuromoji")))
        .isNotEqualTo(cut.apply(WordRules.of("auto")));
  }
}
