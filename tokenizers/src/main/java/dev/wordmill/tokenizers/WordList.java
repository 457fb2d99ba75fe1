package dev.wordmill.tokenizers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a file of stop words or dictionary words: one a line. */
public final class WordList {
  private WordList() {}

  /**
   * The words of a file, without empty lines or the white space around them.
   *
   * @throws TokenizerException if the file cannot be read
   */
  public static List<String> read(Path file) {
    try {
      return Files.readAllLines(file, UTF_8).stream()
          .map(String::strip)
          .filter(word -> !word.isEmpty())
          .toList();
    } catch (IOException e) {
      throw new TokenizerException("cannot read the word list " + file + ": " + e, e);
    }
  }
}
