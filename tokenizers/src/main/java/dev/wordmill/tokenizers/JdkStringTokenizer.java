package dev.wordmill.tokenizers;

import java.util.StringTokenizer;

/** The textbook's {@link StringTokenizer}, with the string that it makes for each word. */
final class JdkStringTokenizer extends CharTokenizer {
  @Override
  protected void cut(char[] line, int length) {
    StringTokenizer words = new StringTokenizer(new String(line, 0, length));
    int at = 0;
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      while (line[at] != word.charAt(0)) {
        at++;
      }
      emit(at, at + word.length());
      at += word.length();
    }
  }
}
