package dev.wordmill.input.read;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.text.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lists of words, in the forms that other tools keep them in. */
public final class WordLists {
  public static final long LARGEST = 32 << 20;

  /** Lucene's comments start with #, and Snowball's with a bar. A hashtag is none. */
  private static final Pattern COMMENT =
      Pattern.compile("^(#[#\\h]|#\\S+\\h|\\|.).*|\\h+(\\|.*|#(\\h.*)?)$");

  private static final Pattern SNOWBALL = Pattern.compile("[^|]*\\h\\|.*");

  /** The parts of speech in jieba's dictionary, and those of its paddle mode. */
  private static final String TAG =
      "(?:[a-z]|a[dgn]|d[fg]|eng|m[gq]|n[grstwxz]|nrt|nrfg|r[grz]|[tyz]g|u[dgjlvz]|v[dginq]|xc"
          + "|PER|LOC|ORG|TIME)";

  /** A word with jieba's frequency, its part of speech, or both. HanLP has the frequency last. */
  private static final Pattern COLUMNS =
      Pattern.compile(
          "(.+?)\\h+(?:\\d+|" + TAG + "|(?<both>\\d+\\h+" + TAG + "|" + TAG + "\\h+\\d+))");

  /** A word, a frequency and a tag of the user's own; or a phrase such as 小米 14 pro. */
  private static final Pattern OWN_TAG = Pattern.compile("\\H+\\h+\\d+\\h+[A-Za-z_]+");

  /**
   * With this many words that each have a number, the list has frequencies, and not names such as
   * Windows 10.
   */
  private static final int FEWEST_FREQUENCIES = 10;

  private static final Pattern SPACE = Pattern.compile("\\h");

  /** A CSV row. In MeCab's dictionaries numbers follow the word, and in kuromoji's its parts do. */
  private static final Pattern CSV = Pattern.compile("\"?([^\",]+)\"?,\"?([^\",]*)\"?(,.*)?");

  private WordLists() {}

  /** The words, without comments, other columns, empty lines or the spaces around them. */
  public static List<String> read(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > LARGEST) {
      throw new InputException("the word list " + file + " is over 32 MiB; shorten it");
    }
    List<String> entries = new ArrayList<>();
    TextLines.forEach(
        file,
        InputOptions.DEFAULT,
        (number, line) -> {
          if (line.length() > 2000
              || line.chars().anyMatch(c -> Character.isISOControl(c) && c != '\t')) {
            throw new InputException(
                "%s, line %s: this is very long, or holds a control character; write one word a line"
                    .formatted(file, number));
          }
          String entry = COMMENT.matcher(stripped(line)).replaceFirst("");
          if (!entry.isEmpty()) {
            entries.addAll(
                SNOWBALL.matcher(line).matches()
                    ? List.of(entry.split("\\h+"))
                    : List.of(stripped(entry.split("\t", 2)[0])));
          }
        });
    return withoutColumns(entries.stream().map(WordLists::withoutParts).toList());
  }

  /**
   * Drops the columns for frequency and part of speech. An entry that could also be a phrase is
   * kept in both forms.
   */
  private static List<String> withoutColumns(List<String> entries) {
    List<String> spaced = entries.stream().filter(SPACE.asPredicate()).toList();
    boolean isJieba = hasColumns(spaced);
    if (!isJieba && 2 * spaced.stream().filter(WordLists::hasOwnTag).count() <= spaced.size()) {
      return entries;
    }
    boolean certain =
        spaced.stream().map(WordLists::firstColumn).distinct().count() >= FEWEST_FREQUENCIES
            || spaced.stream().anyMatch(WordLists::hasJiebasTag);
    List<String> words = new ArrayList<>();
    for (String entry : entries) {
      String word =
          hasOwnTag(entry) ? entry.split("\\h", 2)[0] : isJieba ? firstColumn(entry) : entry;
      words.add(word);
      if (!word.equals(entry) && (!certain || hasOwnTag(entry))) {
        words.add(entry);
      }
    }
    return words;
  }

  private static boolean hasJiebasTag(String entry) {
    Matcher columns = COLUMNS.matcher(entry);
    return columns.matches() && !entry.substring(columns.end(1)).matches("[\\h\\d]+");
  }

  private static boolean hasOwnTag(String entry) {
    return OWN_TAG.matcher(entry).matches() && isUnspaced(entry) && !hasJiebasTag(entry);
  }

  /**
   * Whether the list is a jieba dictionary, and not a list of phrases. Most entries with a space
   * must look like a word and its columns. So does "Windows 10", so most must also be in an
   * unspaced script, unless one entry has both columns.
   */
  private static boolean hasColumns(List<String> spaced) {
    int matching = 0;
    int unspaced = 0;
    boolean hasBoth = false;
    for (String entry : spaced) {
      Matcher columns = COLUMNS.matcher(entry);
      if (columns.matches()) {
        matching++;
        unspaced += isUnspaced(entry) ? 1 : 0;
        // A lone letter may be a model's name, as in iPhone 6 s.
        hasBoth |=
            columns.group("both") != null
                && (isUnspaced(entry) || !entry.matches(".*\\h[a-z]\\b.*"));
      }
    }
    return 2 * (hasBoth ? matching : unspaced) > spaced.size();
  }

  private static String firstColumn(String entry) {
    Matcher columns = COLUMNS.matcher(entry);
    return columns.matches() ? columns.group(1) : entry;
  }

  private static boolean isUnspaced(String entry) {
    return entry
        .codePoints()
        .mapToObj(Script::of)
        .anyMatch(script -> script != null && script.isUnspaced());
  }

  private static String stripped(String text) {
    return text.replaceAll("^[\\h\\uFEFF]+|\\h+$", "");
  }

  private static String withoutParts(String entry) {
    Matcher row = CSV.matcher(entry);
    if (row.matches()
        && (row.group(2).replace(" ", "").equals(row.group(1))
            || (isUnspaced(entry) && row.group(2).matches("-?\\d*")))) {
      return row.group(1);
    }
    // nori gives a compound, and then its parts.
    String[] parts = entry.split(" ", 2);
    return parts.length == 2 && parts[1].contains(" ") && parts[0].equals(parts[1].replace(" ", ""))
        ? parts[0]
        : entry;
  }
}
