package dev.wordmill.harness.choose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenizers.Script;
import dev.wordmill.tokenizers.ScriptMix;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.Writing;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A sample's lines, by their kind of writing. */
final class SampleText {
  /** A kind of writing with a smaller share gets no figures of its own. */
  private static final double LEAST_SHARE = 0.02;

  private final Map<Writing, List<String>> lines = new EnumMap<>(Writing.class);
  private final ScriptMix scripts = new ScriptMix();
  private final @Nullable String lang;

  SampleText(List<String> all, WordRules rules) {
    if (all.isEmpty()) {
      throw new IllegalArgumentException("the sample holds no text");
    }
    for (String line : all) {
      byte[] utf8 = line.getBytes(UTF_8);
      scripts.add(utf8, 0, utf8.length);
      Writing kind = Writing.of(new ScriptMix().add(utf8, 0, utf8.length), false);
      lines.computeIfAbsent(kind, k -> new ArrayList<>()).add(line);
    }
    // Lines of Han alone are Japanese if lines with kana are about, unless they are long as prose
    // is.
    boolean japanese =
        rules.lang() != null
            ? rules.isJapanese()
            : lines.containsKey(Writing.JAPANESE)
                && share(Writing.JAPANESE) > LEAST_SHARE
                && !readsAsChinese();
    lang =
        rules.lang() != null || !lines.containsKey(Writing.CHINESE)
            ? rules.lang()
            : japanese ? "ja" : "zh";
    if (japanese && lines.containsKey(Writing.CHINESE)) {
      lines
          .computeIfAbsent(Writing.JAPANESE, k -> new ArrayList<>())
          .addAll(lines.remove(Writing.CHINESE));
    }
  }

  private boolean readsAsChinese() {
    return outside("Shift_JIS") > 0.02 || share(Writing.CHINESE) > 4 * share(Writing.JAPANESE);
  }

  boolean isTraditionalChinese() {
    return outside("GB2312") > 0.05;
  }

  /** The share of the Chinese lines' Han that a national character set lacks. */
  private double outside(String charset) {
    var encoder = Charset.forName(charset).newEncoder();
    return lines.getOrDefault(Writing.CHINESE, List.of()).stream()
        .flatMapToInt(String::chars)
        .filter(c -> Script.of(c) == Script.HAN)
        .map(c -> encoder.canEncode((char) c) ? 0 : 1)
        .average()
        .orElse(0);
  }

  /** The language of lines of Han alone, as given or as the sample suggests; null if moot. */
  @Nullable String lang() {
    return lang;
  }

  ScriptMix scripts() {
    return scripts;
  }

  private double share(Writing kind) {
    ToDoubleFunction<List<String>> size =
        list -> list.stream().mapToDouble(line -> line.getBytes(UTF_8).length).sum();
    return size.applyAsDouble(lines.getOrDefault(kind, List.of()))
        / lines.values().stream().mapToDouble(size).sum();
  }

  /** The kinds of writing that matter, the largest first. */
  List<Writing> kinds() {
    return lines.keySet().stream()
        .filter(kind -> share(kind) >= LEAST_SHARE)
        .sorted(Comparator.comparingDouble(kind -> -share(kind)))
        .toList();
  }

  /** All the text, by kind. Kinds that do not matter go with the largest. */
  Map<String, String> texts() {
    List<Writing> kinds = kinds();
    Map<String, String> texts = new LinkedHashMap<>();
    kinds.forEach(kind -> texts.put(kind.toString(), ""));
    lines.forEach(
        (kind, list) ->
            texts.merge(
                (kinds.contains(kind) ? kind : kinds.get(0)).toString(),
                String.join("\n", list) + "\n",
                String::concat));
    return texts;
  }

  /** The starts of lines from all over the sample, short enough to show. */
  List<String> excerpts(Writing kind) {
    List<String> all = lines.getOrDefault(kind, List.of());
    int length =
        kind == Writing.CHINESE || kind == Writing.JAPANESE || kind == Writing.KOREAN ? 24 : 56;
    return IntStream.iterate(0, i -> i < all.size(), i -> i + 1 + all.size() / 100)
        .mapToObj(all::get)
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
