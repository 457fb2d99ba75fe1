package dev.wordmill.input.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.text.Utf8;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Converts text in a single-byte charset to UTF-8 through a lookup table. That takes a quarter of
 * the time that the JDK needs to decode and encode it.
 */
public final class SingleByteText extends BulkStream {
  private static final int WIDTH_AT = 56;
  private static final long INVALID = 1L << 48;

  private static final Map<Charset, long[]> TABLES = new ConcurrentHashMap<>();

  /**
   * For each byte: its UTF-8 in the low bytes, the {@link #INVALID} bit, and the length of that
   * UTF-8 in the top byte.
   */
  private final long[] table;

  private final byte[] stored = new byte[1 << 14];
  private final byte[] utf8 = new byte[3 * stored.length + Long.BYTES];
  private final TextStream text;
  private final Charset charset;
  private final DamageLog damage;
  private long bytesBefore;
  private int next;
  private int end;

  public SingleByteText(TextStream text, Charset charset, DamageLog damage) {
    this.text = text;
    this.charset = charset;
    this.damage = damage;
    table = TABLES.computeIfAbsent(charset, SingleByteText::tableOf);
  }

  private static long[] tableOf(Charset charset) {
    long[] table = new long[256];
    for (int b = 0; b < table.length; b++) {
      String character = new String(new byte[] {(byte) b}, charset);
      byte[] bytes = character.getBytes(UTF_8);
      table[b] =
          Utf8.eightBytes(Arrays.copyOf(bytes, Long.BYTES), 0)
              | (character.equals("\uFFFD") ? INVALID : 0)
              | (long) bytes.length << WIDTH_AT;
    }
    return table;
  }

  public static boolean suits(Charset charset) {
    return charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (next == end) {
      int read = text.bytes().readNBytes(stored, 0, stored.length);
      if (read == 0) {
        return -1;
      } else if (!convert(read)) {
        reportInvalid(read);
      }
      bytesBefore += read;
    }
    int count = Math.min(length, end - next);
    System.arraycopy(utf8, next, buffer, offset, count);
    next += count;
    return count;
  }

  /** Returns whether all the bytes were valid. */
  private boolean convert(int read) {
    long seen = 0;
    int at = 0;
    for (int i = 0; i < read; i++) {
      long entry = table[stored[i] & 0xFF];
      Utf8.putEightBytes(utf8, at, entry);
      at += (int) (entry >>> WIDTH_AT);
      seen |= entry;
    }
    next = 0;
    end = at;
    return (seen & INVALID) == 0;
  }

  private void reportInvalid(int read) throws InputException {
    for (int i = 0; i < read; i++) {
      if ((table[stored[i] & 0xFF] & INVALID) != 0) {
        StrictReader.report(charset, text.origin().at(bytesBefore + i), damage);
      }
    }
  }
}
