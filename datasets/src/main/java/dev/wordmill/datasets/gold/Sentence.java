package dev.wordmill.datasets.gold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Tokenizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A sentence with its true words.
 *
 * @param spans those of its words that hold a letter or a number, each as {@link #span} packs it
 */
public record Sentence(String text, Set<Long> spans) {
  /** A span of the text's UTF-8 bytes as one number. */
  public static long span(int start, int end) {
    return (long) start << Integer.SIZE | end;
  }

  public static int start(long span) {
    return (int) (span >>> Integer.SIZE);
  }

  public static int end(long span) {
    return (int) span;
  }

  /** The text of a span. */
  public static String word(byte[] utf8, long span) {
    return new String(utf8, start(span), end(span) - start(span), UTF_8);
  }

  /** The spans that a tokenizer gives for a line. */
  public static List<Long> spans(String line, Tokenizer tokenizer) {
    byte[] text = line.getBytes(UTF_8);
    List<Long> spans = new ArrayList<>();
    tokenizer.tokenize(text, 0, text.length, (utf8, start, end) -> spans.add(span(start, end)));
    return spans;
  }

  /** Those of a tokenizer's spans of this text that hold a letter or a number. */
  Set<Long> words(Function<String, List<Long>> cuts) {
    byte[] utf8 = text.getBytes(UTF_8);
    return cuts.apply(text).stream()
        .filter(span -> Utf8.hasLetterOrNumber(utf8, start(span), end(span)))
        .map(span -> visible(utf8, start(span), end(span)))
        .collect(toSet());
  }

  /** A word's span without the format characters at its edges, such as a zero-width space. */
  private static long visible(byte[] utf8, int start, int end) {
    int from = end;
    int to = start;
    for (int at = start; at < end; at += Utf8.width(utf8[at])) {
      if (Character.getType(Utf8.codePointAt(utf8, at)) != Character.FORMAT) {
        from = Math.min(from, at);
        to = at + Utf8.width(utf8[at]);
      }
    }
    return span(from, to);
  }

  /**
   * Aligns the words with the text, in order. Returns null if anything but white space lies before
   * one of them.
   */
  static @Nullable Sentence align(String text, List<String> words) {
    byte[] utf8 = text.getBytes(UTF_8);
    Set<Long> spans = new HashSet<>();
    int at = 0;
    int byteAt = 0;
    for (String word : words) {
      int start = text.indexOf(word, at);
      if (start < 0 || !text.substring(at, start).matches("\\h*")) {
        return null;
      }
      int from = byteAt + text.substring(at, start).getBytes(UTF_8).length;
      byteAt = from + word.getBytes(UTF_8).length;
      at = start + word.length();
      if (Utf8.hasLetterOrNumber(utf8, from, byteAt)) {
        spans.add(visible(utf8, from, byteAt));
      }
    }
    return new Sentence(text, spans);
  }
}
