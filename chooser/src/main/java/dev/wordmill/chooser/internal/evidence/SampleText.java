package dev.wordmill.chooser.internal.evidence;

import dev.wordmill.chooser.language.Language;
import dev.wordmill.chooser.language.LanguageSplit;
import dev.wordmill.text.ScriptMix;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WordRules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A sample's lines, by their language.
 *
 * @param parts the languages that matter, the largest first
 */
public record SampleText(List<String> lines, List<Part> parts) {
  /** A language with a smaller share gets no verdict. */
  private static final double LEAST_SHARE = 0.005;

  /**
   * The lines of one language.
   *
   * @param tag the language's code, and for Chinese its script, as in {@code zh-Hans}
   * @param share of the sample's bytes
   */
  public record Part(Language language, String tag, double share, List<String> lines) {
    /** Whether a tokenizer is made for this language, or for all. */
    public boolean suits(TokenizerProvider tokenizer) {
      return tokenizer.languages().isEmpty()
          || tokenizer.languages().contains(tag)
          || tokenizer.languages().contains(language.code());
    }

    /** The starts of lines from all over the sample, short enough to show. */
    public List<String> excerpts() {
      int length = language.isDense() ? 24 : 56;
      return IntStream.iterate(0, i -> i < lines.size(), i -> i + 1 + lines.size() / 100)
          .mapToObj(lines::get)
          .map(
              line ->
                  line.substring(
                      0,
                      line.offsetByCodePoints(
                          0, Math.min(length, line.codePointCount(0, line.length())))))
          .distinct()
          .toList();
    }
  }

  public static SampleText of(List<String> lines, WordRules rules) {
    if (lines.isEmpty()) {
      throw new IllegalArgumentException("the sample holds no text");
    }
    double bytes = (double) LanguageSplit.bytes(lines);
    List<Part> parts = new ArrayList<>();
    LanguageSplit.of(lines, rules.language())
        .forEach(
            (language, own) ->
                parts.add(
                    new Part(
                        language,
                        LanguageSplit.tag(language, own),
                        LanguageSplit.bytes(own) / bytes,
                        own)));
    return new SampleText(lines, parts.stream().filter(part -> part.share >= LEAST_SHARE).toList());
  }

  public ScriptMix scripts() {
    return ScriptMix.of(String.join("\n", lines));
  }
}
