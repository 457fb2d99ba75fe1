package dev.wordmill.datasets.gold;

import static java.util.Objects.requireNonNull;

import dev.wordmill.text.Script;
import dev.wordmill.text.ScriptMix;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Parses gold text that has a sentence a line, with spaces, tabs or bars between its words. */
final class PlainGold {
  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final List<Pattern> MARKS =
      List.of(Pattern.compile("\\|"), Pattern.compile("\\t"));

  /** A space within a word, if bars or tabs part the words. */
  private static final Pattern INNER_SPACE = Pattern.compile("(?<=[^|\\h]) +(?=[^|\\h])");

  private PlainGold() {}

  static List<Sentence> sentences(List<String> lines) {
    long spaces = count(INNER_SPACE, lines);
    Pattern separator =
        MARKS.stream().filter(mark -> count(mark, lines) > spaces).findFirst().orElse(SPACES);
    // Some corpora mark the text's own spaces as words, and so keep the text as it was written.
    boolean verbatim =
        MARKS.contains(separator)
            && count(Pattern.compile(separator + " +" + separator), lines) > lines.size() / 10;
    List<Sentence> sentences = new ArrayList<>();
    for (String line : lines) {
      List<String> parts = List.of(separator.split(line));
      List<String> words =
          parts.stream()
              .map(part -> part.replaceAll("^\\h+|\\h+$", ""))
              .filter(word -> !word.isEmpty())
              .toList();
      if (!words.isEmpty()) {
        sentences.add(
            requireNonNull(
                Sentence.align(verbatim ? String.join("", parts) : text(line, words), words)));
      }
    }
    return sentences;
  }

  private static long count(Pattern pattern, List<String> lines) {
    return lines.stream().mapToLong(line -> pattern.matcher(line).results().count()).sum();
  }

  /** Rebuilds the sentence as it would be written: with no spaces in an unspaced script. */
  private static String text(String line, List<String> words) {

    boolean unspaced = ScriptMix.of(line).unspacedShare() > 0;
    StringBuilder text = new StringBuilder();
    for (String word : words) {
      boolean joined =
          text.isEmpty()
              || (unspaced
                  && !(isSpaced(text.codePointBefore(text.length()))
                      && isSpaced(word.codePointAt(0))));
      text.append(joined ? "" : " ").append(word);
    }
    return text.toString();
  }

  private static boolean isSpaced(int c) {
    Script script = Script.of(c);
    return script == null ? Character.isDigit(c) : !script.isUnspaced();
  }
}
