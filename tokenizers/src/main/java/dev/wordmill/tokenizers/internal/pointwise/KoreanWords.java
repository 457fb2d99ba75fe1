package dev.wordmill.tokenizers.internal.pointwise;

import dev.wordmill.tokenizers.WordSink;
import java.util.Arrays;

/**
 * Buffers the words of a chunk that has Hangul, and joins each run of Hangul to the words that it
 * touches. Korean writes 2010년 and CNN은 as one word, but ICU splits them.
 */
final class KoreanWords implements WordSink {
  private int[] spans = new int[16];
  private int size;
  private boolean endsInHangul;

  void addHangul(int start, int end) {
    endsInHangul = true;
    add(start, end);
  }

  @Override
  public void accept(byte[] line, int start, int end) {
    add(start, end);
    endsInHangul = false;
  }

  private void add(int start, int end) {
    if (endsInHangul && size > 0 && spans[size - 1] == start) {
      spans[size - 1] = end;
      return;
    }
    if (size == spans.length) {
      spans = Arrays.copyOf(spans, 2 * size);
    }
    spans[size++] = start;
    spans[size++] = end;
  }

  /** Passes on the words, and forgets them. */
  void flush(byte[] line, WordSink sink) {
    int count = size;
    size = 0;
    for (int i = 0; i < count; i += 2) {
      sink.accept(line, spans[i], spans[i + 1]);
    }
  }
}
