package dev.wordmill.chooser.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.ibm.icu.lang.UScript;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import opennlp.tools.langdetect.LanguageDetectorME;
import opennlp.tools.langdetect.LanguageDetectorModel;

/** Tells apart the languages that share a script, with OpenNLP's model of 103 of them. */
final class Detector {
  private static final Set<Integer> SHARED_SCRIPTS =
      Set.of(UScript.LATIN, UScript.CYRILLIC, UScript.ARABIC, UScript.DEVANAGARI);

  private static final int CHARS_OF_A_LINE = 200;
  private static final int CHARS_OF_A_GROUP = 3000;

  // The confidence that a guess needs: for one sentence, rising to that for a whole group of lines.
  private static final double SURE_OF_A_SENTENCE = 0.04;
  private static final double SURE_OF_A_GROUP = 0.8;

  /**
   * If a larger share of its letters is outside the guessed language's alphabet, a text is in a
   * language that the model lacks.
   */
  private static final double MOST_FOREIGN_LETTERS = 0.02;

  private static final class Loaded {
    static final LanguageDetectorModel MODEL = read();

    private static LanguageDetectorModel read() {
      try (InputStream in =
          requireNonNull(Detector.class.getResourceAsStream("/langdetect-183.bin"))) {
        return new LanguageDetectorModel(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final LanguageDetectorME model = new LanguageDetectorME(Loaded.MODEL);
  private final Map<String, Language> languages = new HashMap<>();
  private final int script;

  Detector(int script) {
    this.script = script;
  }

  static boolean isNeededFor(int script) {
    return SHARED_SCRIPTS.contains(script);
  }

  /**
   * The lines of each language. A short line is often taken for a neighbouring language, so the
   * lines that were given the same one are then judged together.
   */
  Map<Language, List<String>> sort(List<String> lines) {
    Map<Language, List<String>> sorted = new LinkedHashMap<>();
    lines.stream()
        .collect(groupingBy(line -> language(likeliest(start(line))), LinkedHashMap::new, toList()))
        .values()
        .forEach(
            group ->
                sorted
                    .computeIfAbsent(judge(joined(group)), unused -> new ArrayList<>())
                    .addAll(group));
    return sorted;
  }

  private static String start(String line) {
    return line.substring(0, Math.min(line.length(), CHARS_OF_A_LINE));
  }

  /** Joins lines from all over the group into one text of bounded size. */
  private static String joined(List<String> group) {
    int step = 1 + group.stream().mapToInt(line -> start(line).length()).sum() / CHARS_OF_A_GROUP;
    return IntStream.iterate(0, i -> i < group.size(), i -> i + step)
        .mapToObj(i -> group.size() == 1 ? group.get(i) : start(group.get(i)))
        .collect(joining(" "));
  }

  private Language judge(String group) {
    opennlp.tools.langdetect.Language guess = likeliest(group);
    double size = Math.min(1, (double) group.length() / CHARS_OF_A_GROUP);
    boolean sure =
        guess.getConfidence() >= Math.max(SURE_OF_A_SENTENCE, size * SURE_OF_A_GROUP)
            && language(guess).foreignLetters(group) <= MOST_FOREIGN_LETTERS;
    return sure ? language(guess) : Language.unknown(script);
  }

  private opennlp.tools.langdetect.Language likeliest(String text) {
    return Stream.of(model.predictLanguages(text))
        .filter(guess -> language(guess).script() == script)
        .findFirst()
        .orElseThrow();
  }

  private Language language(opennlp.tools.langdetect.Language guess) {
    return languages.computeIfAbsent(guess.getLang(), Language::of);
  }
}
