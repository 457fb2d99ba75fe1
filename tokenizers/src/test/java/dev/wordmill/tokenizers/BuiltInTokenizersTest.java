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
  class LuceneEnglish extends TokenizerContract {
    LuceneEnglish() {
      super("lucene:english");
    }
  }

  @Nested
  class LuceneKorean extends TokenizerContract {
    LuceneKorean() {
      super("lucene:korean");
    }
  }

  @Nested
  class Bpe extends TokenizerContract {
    Bpe() {
      super("bpe:cl100k");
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
  class Pointwise extends TokenizerContract {
    Pointwise() {
      super("pointwise");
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
    "auto, 영화는 좋다, 영화는|좋다",
    "auto, 2010년 CNN은 좋아요.배송, 2010년|CNN은|좋아요|배송",
    "auto, 你好世界再见世界, 你好|世界|再见|世界",
    "auto, 客服说不能退货, 客服|说|不能|退货",
    "auto, 我们明天去图书馆, 我们|明天|去|图书馆",
    "pointwise, 我们明天去图书馆, 我们|明天|去|图书|馆",
    "auto, 这个质量非常好(^ω^)ノ, 这|个|质量|非常|好|ω|ノ",
    "auto, don't ¯_(ツ)_/¯, don't|ツ",
    "auto, 我喜欢김치, 我|喜欢|김치",
    "auto, พ.ศ.2560 ดีมาก., พ.ศ.|2560|ดี|มาก",
    "auto, こんにちは。おはようございます, こんにちは|おはよう|ござい|ます",
    "auto, パスワードとテンプレート, パスワード|と|テンプレート",
    "auto, 関西国際空港, 関西|国際|空港",
    "auto, ราคา120บาท, ราคา|120|บาท",
    "pointwise, 版本3.14和it's, 版本|3.14|和|it's",
    "nori, ❤️사랑, 사랑"
  })
  void eachCutsAsItsLibraryDoes(String tokenizer, String text, String words) {
    assertThat(Tokenizers.load().cutter(WordRules.of(tokenizer)).words(text))
        .containsExactly(words.split("\\|"));
  }

  @ParameterizedTest
  @CsvSource({
    "standard, a, 1100000",
    "cjk-bigram, a, 1100000",
    "kuromoji, a, 5000",
    "kuromoji, 7, 1024",
    "nori, a, 5000",
    "nori, 7, 1025",
    "smartcn, a, 5000",
    "smartcn, 7, 1024",
    "smartcn, a, 1000"
  })
  void aWordPastLucenesLimitStaysWhole(String tokenizer, String letter, int length) {
    String word = letter.repeat(length);
    assertThat(
            Tokenizers.load()
                .cutter(WordRules.of(tokenizer))
                .words("x " + word + "山 " + word + " y"))
        .map(String::length)
        .containsExactly(1, length, 1, length, 1);
  }

  @ParameterizedTest
  @CsvSource({"smartcn, 我们喜欢Hadoop。", "smartcn, 我们喜欢图书馆", "kuromoji, 東京に住む", "nori, 영화는좋다"})
  void aLongLineHasTheWordsOfItsSentences(String tokenizer, String sentence) {
    WordCutter cutter = Tokenizers.load().cutter(WordRules.of(tokenizer));
    assertThat(String.join("|", cutter.words(sentence.repeat(1000))) + "|")
        .isEqualTo((String.join("|", cutter.words(sentence)) + "|").repeat(1000));
  }

  @Test
  void aChineseModelLeavesJapaneseToTheBuiltInOne() {
    assertThat(
            Tokenizers.load()
                .cutter(WordRules.of("pointwise:src/main/models/chinese.model"))
                .words("新しい本を読む"))
        .containsExactly("新しい", "本", "を", "読む");
  }

  @Test
  void langSettlesHanThatCouldBeEither() {
    Function<String, List<String>> cut =
        lang -> Tokenizers.load().cutter(WordRules.of("auto").withLang(lang)).words("自動車");
    assertThat(cut.apply("ja")).isNotEqualTo(cut.apply("zh"));
  }
}
