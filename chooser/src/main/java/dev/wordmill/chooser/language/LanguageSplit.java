package dev.wordmill.chooser.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import dev.wordmill.text.Script;
import dev.wordmill.text.ScriptMix;
import dev.wordmill.text.WritingSystem;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts lines by their language: by their script, and by {@link Detector} where that is shared. */
public final class LanguageSplit {
  /** Within a script, a language with a smaller share may be the detector's mistake. */
  private static final double LEAST_DETECTED = 0.02;

  /** If a smaller share is undetected, it is taken for short lines of the main language. */
  private static final double LEAST_UNKNOWN = 0.1;

  /** Shan writes most syllables with letters that Burmese lacks. */
  private static final double LEAST_SHAN_LETTERS = 0.2;

  private final Map<Language, List<String>> lines = new LinkedHashMap<>();

  private LanguageSplit() {}

  /**
   * The lines of each language, the one with the most bytes first. Lines with no letters are left
   * out.
   *
   * @param given the code of the language that the user says its script is in, or null
   */
  public static Map<Language, List<String>> of(List<String> all, @Nullable String given) {
    LanguageSplit split = new LanguageSplit();
    Map<Integer, List<String>> byScript =
        new TreeMap<>(all.stream().collect(groupingBy(LanguageSplit::mainScript)));
    byScript.remove(UScript.COMMON);
    byScript.forEach((script, lines) -> split.addScript(script, lines, given));
    Map<Language, List<String>> sorted = new LinkedHashMap<>();
    largestFirst(split.lines).forEach(part -> sorted.put(part.getKey(), part.getValue()));
    return sorted;
  }

  private static List<Map.Entry<Language, List<String>>> largestFirst(
      Map<Language, List<String>> parts) {
    return parts.entrySet().stream()
        .sorted(Comparator.comparingLong(part -> -bytes(part.getValue())))
        .toList();
  }

  /** Their size in UTF-8. */
  public static long bytes(List<String> lines) {
    return lines.stream().mapToLong(line -> line.getBytes(UTF_8).length).sum();
  }

  /**
   * The script with the most weight in a line. Kana count as Han. Latin weighs less, as names and
   * addresses bring it into any text.
   */
  private static int mainScript(String line) {
    Map<Integer, Integer> weights = new TreeMap<>();
    line.codePoints()
        .filter(UCharacter::isUAlphabetic)
        .map(UScript::getScript)
        .map(
            script ->
                script == UScript.HIRAGANA || script == UScript.KATAKANA ? UScript.HAN : script)
        .filter(script -> script != UScript.COMMON && script != UScript.INHERITED)
        .forEach(
            script ->
                weights.merge(
                    script,
                    script == UScript.LATIN ? 1 : Language.unknown(script).isDense() ? 6 : 2,
                    Integer::sum));
    return weights.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(UScript.COMMON);
  }

  private void addScript(int script, List<String> text, @Nullable String given) {
    if (script == UScript.HAN) {
      addHan(text, given);
    } else if (script == UScript.HANGUL) {
      add(Language.KOREAN, text);
    } else if (given != null && Language.of(given).script() == script) {
      add(Language.of(given), text);
    } else if (Detector.isNeededFor(script)) {
      addDetected(new Detector(script).sort(text), bytes(text));
    } else {
      Language usual = Language.usualIn(script);
      text.forEach(
          line ->
              add(
                  script == UScript.MYANMAR && isShan(line) ? Language.SHAN : usual,
                  List.of(line)));
    }
  }

  private void add(Language language, List<String> more) {
    if (!more.isEmpty()) {
      lines.computeIfAbsent(language, unused -> new ArrayList<>()).addAll(more);
    }
  }

  private void addDetected(Map<Language, List<String>> detected, long all) {
    Language largest = largestFirst(detected).get(0).getKey();
    detected.forEach(
        (language, text) -> {
          double least =
              language.equals(Language.unknown(language.script())) ? LEAST_UNKNOWN : LEAST_DETECTED;
          add(bytes(text) < least * all ? largest : language, text);
        });
  }

  private static boolean isShan(String line) {
    return line.chars().filter(c -> c >= 0x1075 && c <= 0x108D).count()
        > LEAST_SHAN_LETTERS * line.chars().filter(c -> Script.of(c) == Script.MYANMAR).count();
  }

  /**
   * Lines with no kana are Japanese if there are enough lines with kana beside them, and their Han
   * is in the Japanese character set.
   */
  private void addHan(List<String> text, @Nullable String given) {
    Map<Boolean, List<String>> byKana =
        text.stream().collect(Collectors.partitioningBy(LanguageSplit::hasKana));
    List<String> withKana = requireNonNull(byKana.get(true));
    List<String> hanAlone = requireNonNull(byKana.get(false));
    boolean japanese =
        "ja".equals(given)
            || (!"zh".equals(given)
                && bytes(hanAlone) <= 4 * bytes(withKana)
                && outside("Shift_JIS", hanAlone) <= 0.02);
    add(Language.JAPANESE, withKana);
    add(japanese ? Language.JAPANESE : Language.CHINESE, hanAlone);
  }

  private static boolean hasKana(String line) {

    return WritingSystem.of(ScriptMix.of(line)) == WritingSystem.JAPANESE;
  }

  /**
   * The tag of a language as these lines have it: Chinese is {@code zh-Hans} or {@code zh-Hant}.
   */
  public static String tag(Language language, List<String> lines) {
    return !language.equals(Language.CHINESE)
        ? language.code()
        : outside("GB2312", lines) > 0.05 ? "zh-Hant" : "zh-Hans";
  }

  /** The share of the lines' Han that a national character set lacks. */
  private static double outside(String charset, List<String> lines) {
    var encoder = Charset.forName(charset).newEncoder();
    return lines.stream()
        .flatMapToInt(String::chars)
        .filter(c -> Script.of(c) == Script.HAN)
        .map(c -> encoder.canEncode((char) c) ? 0 : 1)
        .average()
        .orElse(0);
  }
}
