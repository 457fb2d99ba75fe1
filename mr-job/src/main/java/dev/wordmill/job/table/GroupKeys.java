package dev.wordmill.job.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.job.counts.CountSink;
import dev.wordmill.tokenizers.WordSink;
import java.util.Arrays;

/**
 * Puts a group and a tab before each word. A group's name has no control character, so such keys
 * sort by group and then by word, and are written as two columns.
 */
public final class GroupKeys implements WordSink, CountSink {
  /** Room past a key, which lets a table read it whole. */
  private static final int SLACK = 24;

  private final CountSink sink;
  private byte[] key = new byte[1 << 8];
  private int prefix;

  public GroupKeys(CountSink sink) {
    this.sink = sink;
  }

  /** The index of the tab that ends a key's group. */
  public static int groupEnd(byte[] key, int start) {
    int at = start;
    while (key[at] != '\t') {
      at++;
    }
    return at;
  }

  public void use(String group) {
    byte[] utf8 = group.getBytes(UTF_8);
    use(utf8, 0, utf8.length);
  }

  void use(byte[] group, int start, int end) {
    prefix = 0;
    prefix = append(group, start, end) + 1;
    key[prefix - 1] = '\t';
  }

  @Override
  public void accept(byte[] utf8, int start, int end) {
    accept(utf8, start, end, 1);
  }

  @Override
  public void accept(byte[] utf8, int start, int end, long count) {
    int length = append(utf8, start, end);
    sink.accept(key, 0, length, count);
  }

  private int append(byte[] utf8, int start, int end) {
    int length = prefix + end - start;
    if (length + SLACK > key.length) {
      key = Arrays.copyOf(key, 2 * length + SLACK);
    }
    System.arraycopy(utf8, start, key, prefix, end - start);
    return length;
  }
}
