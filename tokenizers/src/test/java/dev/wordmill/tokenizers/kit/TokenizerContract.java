package dev.wordmill.tokenizers.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every tokenizer must do. Extend it, and name a tokenizer that the registry can find. */
public abstract class TokenizerContract {
  private static final List<String> LINES = RandomText.lines(1, 1500);

  private static final String USUAL =
      "The #word, @name and 3.14 at a@b.example or http://b.example/a 2024-01-31 $5 😀 你好世界 東京に住む 영화는 สวัสดี слово كلمة";

  private final WordRules rules;
  private final Tokenizers registry;

  protected TokenizerContract(String tokenizer) {
    this(WordRules.of(tokenizer));
  }

  protected TokenizerContract(WordRules rules) {
    this(rules, Tokenizers.load());
  }

  protected TokenizerContract(WordRules rules, Tokenizers registry) {
    this.registry = registry;
    this.rules = rules;
  }

  private WordCutter cutter() {
    return registry.cutter(rules);
  }

  private List<List<String>> cutAll(List<String> lines) {
    WordCutter cutter = cutter();
    return lines.stream().map(cutter::words).toList();
  }

  /**
   * Text in which it finds a word. Override this if the usual mix of scripts and symbols has none.
   */
  protected String example() {
    return USUAL;
  }

  @Test
  public void findsAWordInItsExample() {
    assertThat(cutter().words(example())).as("the words of example()").isNotEmpty();
  }

  @Test
  public void wordsAreValidTextOnOneLine() {
    WordCutter cutter = cutter();
    for (String line : LINES) {
      String shown = RandomText.escaped(line);
      byte[] text = line.getBytes(UTF_8);
      cutter.words(
          text,
          0,
          text.length,
          (utf8, start, end) -> {
            String word = new String(utf8, start, end - start, UTF_8);
            assertThat(word).as(shown).isNotEmpty().doesNotContain("\r", "\n");
            assertThat(word.getBytes(UTF_8)).isEqualTo(Arrays.copyOfRange(utf8, start, end));
          });
    }
  }

  @Test
  public void wordsAreOrderedSpansOfWholeCharactersWhateverSurroundsTheLine() {
    WordCutter cutter = cutter();
    for (String line : LINES) {
      byte[] text = ("ab" + line + "cd").getBytes(UTF_8);
      int[] last = {2};
      cutter.spans(
          text,
          2,
          text.length - 2,
          (utf8, start, end) -> {
            boolean whole = (text[start] & 0xC0) != 0x80 && (text[end] & 0xC0) != 0x80;
            assertThat(
                    utf8 == text
                        && whole
                        && last[0] <= start
                        && start < end
                        && end <= text.length - 2)
                .as(() -> start + " to " + end + " of " + RandomText.escaped(line))
                .isTrue();
            last[0] = start;
          });
      assertThat(text).isEqualTo(("ab" + line + "cd").getBytes(UTF_8));
    }
  }

  @Test
  public void wordsDoNotDependOnEarlierLines() {
    List<List<String>> forward = cutAll(LINES);
    WordCutter cutter = cutter();
    for (int i = LINES.size() - 1; i >= 0; i--) {
      assertThat(cutter.words(LINES.get(i)))
          .as(RandomText.escaped(LINES.get(i)))
          .isEqualTo(forward.get(i));
    }
  }

  @Test
  public void instancesOnSeveralThreadsAgree() {
    List<CompletableFuture<List<List<String>>>> runs =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> cutAll(LINES), task -> new Thread(task).start()))
            .limit(3)
            .toList();
    List<List<String>> expected = cutAll(LINES);
    runs.forEach(run -> assertThat(run.join()).isEqualTo(expected));
  }

  @Test
  public void cuttingWhereItsScopeAllowsChangesNoWord() {
    WordCutter cutter = cutter();
    for (String line : LINES) {
      String text = line + "\r\n" + line;
      List<String> apart =
          parts(text, cutter).stream().flatMap(part -> cutter.words(part).stream()).toList();
      assertThat(apart).as(RandomText.escaped(line)).isEqualTo(cutter.words(text));
    }
  }

  private static List<String> parts(String text, WordCutter cutter) {
    Tokenizer pieces = cutter.pieces();
    if (pieces == null) {
      return cutter.scope() == Scope.RECORD ? List.of(text) : List.of(text.split("[\r\n]"));
    }
    byte[] utf8 = text.getBytes(UTF_8);
    List<String> parts = new ArrayList<>();
    pieces.tokenize(
        utf8,
        0,
        utf8.length,
        (bytes, start, end) -> parts.add(new String(bytes, start, end - start, UTF_8)));
    return parts;
  }

  @Test
  public void aLongRunLosesNoWordAfterIt() {
    for (String unit : List.of("世界", "カタ", "สวัสดี", "😀", "ab")) {
      assertThat(cutter().words(unit.repeat(20_000) + " end"))
          .as(unit)
          .containsAll(cutter().words(" end"));
    }
  }
}
