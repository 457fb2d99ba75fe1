package dev.wordmill.datasets.gold;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.read.TextLines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads CoNLL-U, or one sentence a line with spaces, tabs or bars between its words. */
public final class GoldFile {
  private static final int COLUMNS = 10;
  private static final long MOST_CHARS = 400_000_000;
  private static final String TEXT_COMMENT = "# ?text ?=.*";

  /**
   * A regex for CoNLL-U's first token line. An empty column (_) or a numeric head tells it from a
   * sentence with tabs between its words.
   */
  private static final String FIRST_TOKEN =
      "(1|1-\\d+|0\\.1)\t(.*\t)?_(\t.*)?|1(\t[^\t]*){5}\t\\d+(\t[^\t]*){3}";

  private static final Pattern ID = Pattern.compile("(\\d{1,6})(?:([-.])(\\d{1,6}))?");

  private final Path file;
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<String> words = new ArrayList<>();

  /** The lines of a plain file. The first ones, while they start with #, may yet be comments. */
  private final List<String> plain = new ArrayList<>();

  private final StringBuilder rebuilt = new StringBuilder();
  private @Nullable String stated;
  private @Nullable Boolean conllu;
  private int lastCovered;
  private long chars;

  private GoldFile(Path file) {
    this.file = file;
    conllu =
        file.getFileName().toString().toLowerCase(Locale.ROOT).contains(".conll") ? true : null;
  }

  public static List<Sentence> read(Path file, InputOptions options) throws IOException {
    GoldFile gold = new GoldFile(file);
    TextLines.forEach(file, options, gold::accept);
    gold.endSentence();
    gold.sentences.addAll(PlainGold.sentences(gold.plain));
    if (gold.sentences.stream().allMatch(sentence -> sentence.spans().isEmpty())) {
      throw new InputException(file + " holds no words; give CoNLL-U, or words parted by spaces");
    }
    return gold.sentences;
  }

  private void accept(int number, String line) throws InputException {
    chars += line.length();
    if (chars > MOST_CHARS) {
      throw malformed(number, "the file is over 400 million characters; give a part of it");
    }
    if (line.isBlank()) {
      endSentence();
      return;
    }
    if (conllu == null) {
      if (line.startsWith("#") && !line.matches(TEXT_COMMENT)) {
        plain.add(line);
        return;
      }
      conllu = line.matches(TEXT_COMMENT + "|" + FIRST_TOKEN);
      if (conllu) {
        plain.clear();
      }
    }
    if (!conllu) {
      plain.add(line);
    } else if (line.matches(TEXT_COMMENT)) {
      stated = line.substring(line.indexOf('=') + 1).strip();
    } else if (!line.startsWith("#")) {
      addToken(number, line.strip().split("\t", -1));
    }
  }

  private void addToken(int number, String[] columns) throws InputException {
    Matcher id = ID.matcher(columns[0]);
    if (columns.length != COLUMNS || !id.matches() || columns[1].isEmpty()) {
      throw malformed(number, "CoNLL-U needs a number, a word and 8 more columns, parted by tabs");
    }
    int first = Integer.parseInt(id.group(1));
    if (".".equals(id.group(2))) {
      return; // An empty node is not in the text.
    }
    boolean range = id.group(2) != null;
    if (!range && first <= lastCovered && lastCovered > 0) {
      lastCovered = first == lastCovered ? 0 : lastCovered;
      return; // A multiword token counts as it is written.
    }
    if (first == 1 && !words.isEmpty()) {
      throw malformed(number, "a sentence starts with no empty line before it");
    }
    lastCovered = range ? Integer.parseInt(id.group(3)) : 0;
    words.add(columns[1]);
    rebuilt.append(columns[1]).append(spaceAfter(columns[COLUMNS - 1]));
  }

  /** Matches whole attributes, since {@code CorrectSpaceAfter=No} marks a real space. */
  private static String spaceAfter(String misc) {
    return List.of(misc.strip().split(" *\\| *")).contains("SpaceAfter=No") ? "" : " ";
  }

  private void endSentence() {
    if (!words.isEmpty()) {
      Sentence sentence = stated == null ? null : Sentence.align(stated, words);
      sentences.add(
          sentence != null ? sentence : requireNonNull(Sentence.align(rebuilt.toString(), words)));
      stated = null;
    }
    words.clear();
    rebuilt.setLength(0);
    lastCovered = 0;
  }

  private InputException malformed(int number, String problem) {
    return new InputException(file + ", line " + number + ": " + problem);
  }
}
