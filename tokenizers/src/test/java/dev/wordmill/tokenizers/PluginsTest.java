package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.tokenizers.kit.TokenizerContract;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A plug-in that emits terms, and acts as its argument says. It is registered only for these tests.
 */
public class PluginsTest implements TokenizerProvider {
  @TempDir static Path folder;
  private static Tokenizers registry;

  @BeforeAll
  static void register() throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(TokenizerProvider.class.getName()), PluginsTest.class.getName());
    registry = Tokenizers.load(new URLClassLoader(new URL[] {folder.toUri().toURL()}));
  }

  @Override
  public String name() {
    return "Stems";
  }

  @Override
  public String description() {
    return "Words without a last s";
  }

  @Override
  public String argument() {
    return "HOW";
  }

  @Override
  public Tokenizer create(WordRules rules) {
    return new CharTokenizer() {
      @Override
      protected void cut(char[] line, int length) {
        Matcher word = Pattern.compile("\\p{L}+").matcher(new String(line, 0, length));
        while (word.find()) {
          switch (requireNonNullElse(rules.argument(), "")) {
            case "silent" -> {}
            case "broken" -> emitTerm("a\nb");
            case "twice" -> {
              emitTerm("A", word.start(), word.end());
              emitTerm("B", word.start(), word.end());
              emitTerm("C");
            }
            default ->
                emitTerm(word.group().replaceFirst("(?<=.)s$", ""), word.start(), word.end());
          }
        }
      }
    };
  }

  private static List<String> spans(String tokenizer, String text) {
    List<String> spans = new ArrayList<>();
    byte[] bytes = text.getBytes(UTF_8);
    registry
        .cutter(WordRules.of(tokenizer))
        .spans(
            bytes,
            0,
            bytes.length,
            (utf8, start, end) -> spans.add(new String(utf8, start, end - start, UTF_8)));
    return spans;
  }

  @Test
  void termsTakeTheWordOptionsAndPointAtTheirText() {
    WordRules rules = WordRules.of("stems").withLowercase(true).withStopwords(List.of("dog"));
    assertThat(registry.cutter(rules).words("Cafés, dogs")).containsExactly("café");
    assertThat(spans("stems", "Cafés, dogs")).containsExactly("Cafés", "dogs");
  }

  @Test
  void plugInsAreLookedForOnce() {
    assertThat(registry.get("stems")).isSameAs(registry.get("stems"));
  }

  @Test
  void termsMayShareASpanOrHaveNone() {
    assertThat(registry.cutter(WordRules.of("stems:twice")).words("é"))
        .containsExactly("A", "B", "C");
    assertThat(spans("stems:twice", "é x")).containsExactly("é", "x");
  }

  @Test
  void aTermThatWouldBreakTheOutputNamesThePlugIn() {
    assertThatThrownBy(() -> registry.cutter(WordRules.of("stems:broken")).words("a"))
        .hasMessageContainingAll("PluginsTest", "line break");
  }

  @Test
  void aTokenizerIsAskedWhatItTakes() {
    WordRules shared = WordRules.of("icu").withPattern(",");
    assertThat(registry.select(shared, "REGEX")).isEqualTo(WordRules.of("regex").withPattern(","));
    assertThat(registry.select(shared, "stems:A:b")).isEqualTo(WordRules.of("Stems:A:b"));
    assertThatThrownBy(() -> registry.check(WordRules.of("icu:x")))
        .hasMessageContaining("takes no argument");
  }

  @Test
  void theContractFailsATokenizerThatEmitsNothing() {
    TokenizerContract silent = new TokenizerContract(WordRules.of("stems:silent"), registry) {};
    assertThatThrownBy(silent::findsAWordInItsExample).isInstanceOf(AssertionError.class);
  }

  @Nested
  class Terms extends TokenizerContract {
    Terms() {
      super(WordRules.of("stems"), registry);
    }
  }
}
