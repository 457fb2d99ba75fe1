package dev.wordmill.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads valid UTF-8 in place, because the JDK's coders allocate on each call. The searches use SWAR
 * (SIMD within a register): they test eight bytes at once as one long.
 */
public final class Utf8 {
  /** The top bit of each of eight bytes. */
  public static final long HIGH_BITS = 0x8080808080808080L;

  /** Multiplied by a byte, gives that byte eight times. */
  public static final long EACH_BYTE = 0x0101010101010101L;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int LETTER_OR_NUMBER =
      1 << UCharacterCategory.UPPERCASE_LETTER
          | 1 << UCharacterCategory.LOWERCASE_LETTER
          | 1 << UCharacterCategory.TITLECASE_LETTER
          | 1 << UCharacterCategory.MODIFIER_LETTER
          | 1 << UCharacterCategory.OTHER_LETTER
          | 1 << UCharacterCategory.DECIMAL_DIGIT_NUMBER
          | 1 << UCharacterCategory.LETTER_NUMBER
          | 1 << UCharacterCategory.OTHER_NUMBER;

  private Utf8() {}

  /** Eight bytes, the first in the lowest bits. */
  public static long eightBytes(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  /** Writes what {@link #eightBytes} reads. */
  public static void putEightBytes(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
  }

  /** The index of the first CR or LF from {@code start} on, or {@code end}. */
  public static int lineEnd(byte[] text, int start, int end) {
    int at = start;
    while (at <= end - Long.BYTES && !hasControlByte(eightBytes(text, at))) {
      at += Long.BYTES;
    }
    while (at < end && text[at] != '\n' && text[at] != '\r') {
      at++;
    }
    return at;
  }

  /**
   * Whether any byte is CR or lower. Only such a byte both borrows in this subtraction and has its
   * top bit clear.
   */
  private static boolean hasControlByte(long bytes) {
    return ((bytes - ('\r' + 1) * EACH_BYTE) & ~bytes & HIGH_BITS) != 0;
  }

  /**
   * The index of the first character of three or four bytes from {@code start} on, or {@code end}.
   */
  public static int nextWide(byte[] text, int start, int end) {
    int at = start;
    for (; at <= end - Long.BYTES; at += Long.BYTES) {
      long bytes = eightBytes(text, at);
      long leads = bytes & bytes << 1 & bytes << 2 & HIGH_BITS; // Such a lead byte is 111xxxxx.
      if (leads != 0) {
        return at + Long.numberOfTrailingZeros(leads) / Byte.SIZE;
      }
    }
    while (at < end && (text[at] & 0xE0) != 0xE0) {
      at++;
    }
    return at;
  }

  /**
   * The index of the first control character, or of either of two ASCII characters, from {@code
   * start} on; or {@code end}.
   */
  public static int nextMark(byte[] text, int start, int end, int one, int other) {
    long ones = one * EACH_BYTE;
    long others = other * EACH_BYTE;
    int at = start;
    for (; at <= end - 2 * Long.BYTES; at += 2 * Long.BYTES) {
      long later = marks(eightBytes(text, at + Long.BYTES), ones, others);
      long first = marks(eightBytes(text, at), ones, others);
      if ((first | later) != 0) {
        int bits = Long.numberOfTrailingZeros(first);
        return at + ((bits + (bits >> 6) * Long.numberOfTrailingZeros(later)) >>> 3);
      }
    }
    while (at < end && (text[at] & 0xFF) >= ' ' && text[at] != one && text[at] != other) {
      at++;
    }
    return at;
  }

  /**
   * Sets the top bit of the first byte that {@link #nextMark} looks for. Later bits may be false
   * positives, as a borrow carries on.
   */
  private static long marks(long bytes, long ones, long others) {
    return (((bytes ^ ones) - EACH_BYTE)
            | ((bytes ^ others) - EACH_BYTE)
            | (bytes - ' ' * EACH_BYTE))
        & ~bytes
        & HIGH_BITS;
  }

  /** One bit for each of 64 bytes, set where it is space, tab, CR, LF or form feed. */
  public static long separators(byte[] text, int at) {
    long bits = 0;
    for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
      bits |= separators(eightBytes(text, at + i)) << i;
    }
    return bits;
  }

  private static long separators(long bytes) {
    // With the top bits cleared, an addition carries into a byte's top bit and no further.
    long low = bytes & ~HIGH_BITS;
    long fromTab = low + (0x80 - '\t') * EACH_BYTE;
    long pastReturn = low + (0x7F - '\r') * EACH_BYTE;
    long notVerticalTab = (low ^ (0x0B * EACH_BYTE)) + ~HIGH_BITS;
    long notSpace = (low ^ (' ' * EACH_BYTE)) + ~HIGH_BITS;
    long found = ((fromTab & ~pastReturn & notVerticalTab) | ~notSpace) & ~bytes & HIGH_BITS;
    // The product gathers the eight top bits in the highest byte.
    return (found * 0x0002040810204081L) >>> 56;
  }

  /** Whether the byte at an index past {@code start} is a space that follows no white space. */
  public static boolean isFirstSpace(byte[] text, int start, int at) {
    if (text[at] != ' ' || text[at - 1] >= 0) {
      return text[at] == ' ' && text[at - 1] > ' ';
    }
    int last = at - 1;
    while (last > start && last > at - 4 && isTrail(text[last])) {
      last--;
    }
    int before = codePointAt(text, last);
    return before != 0x85 && !Character.isSpaceChar(before);
  }

  /** The number of bytes in the character that starts with {@code lead}. */
  public static int width(byte lead) {
    return lead >= 0 ? 1 : lead < (byte) 0xE0 ? 2 : lead < (byte) 0xF0 ? 3 : 4;
  }

  /** Whether it is a continuation byte: any byte of a character but the first. */
  public static boolean isTrail(byte b) {
    return (b & 0xC0) == 0x80;
  }

  /** Where the character before an index starts. */
  public static int previous(byte[] utf8, int at) {
    int start = at - 1;
    while (isTrail(utf8[start])) {
      start--;
    }
    return start;
  }

  /** The character that starts at {@code at}. */
  public static int codePointAt(byte[] utf8, int at) {
    int lead = utf8[at];
    if (lead >= 0) {
      return lead;
    }
    int second = utf8[at + 1] & 0x3F;
    if (lead < (byte) 0xE0) {
      return (lead & 0x1F) << 6 | second;
    }
    int third = utf8[at + 2] & 0x3F;
    if (lead < (byte) 0xF0) {
      return (lead & 0x0F) << 12 | second << 6 | third;
    }
    return (lead & 0x07) << 18 | second << 12 | third << 6 | (utf8[at + 3] & 0x3F);
  }

  /** The character of three bytes that starts at {@code at}. */
  public static int wideAt(byte[] utf8, int at) {
    return (utf8[at] & 0x0F) << 12 | (utf8[at + 1] & 0x3F) << 6 | (utf8[at + 2] & 0x3F);
  }

  /** Whether a character of three bytes starts with this byte. */
  public static boolean leadsThree(byte lead) {
    return (lead & 0xF0) == 0xE0;
  }

  /** Writes a character at {@code at}, and returns the index after it. */
  public static int put(int codePoint, byte[] utf8, int at) {
    if (codePoint < 0x80) {
      utf8[at] = (byte) codePoint;
      return at + 1;
    }
    int width = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    int rest = codePoint;
    for (int i = width - 1; i > 0; i--) {
      utf8[at + i] = (byte) (0x80 | (rest & 0x3F));
      rest >>= 6;
    }
    utf8[at] = (byte) (0xF00 >> width | rest); // The lead starts with as many ones as the width.
    return at + width;
  }

  /** Whether the span holds a character of category L or N, by ICU's tables on every JDK. */
  public static boolean hasLetterOrNumber(byte[] utf8, int start, int end) {
    for (int i = start; i < end; i += width(utf8[i])) {
      int c = codePointAt(utf8, i);
      if (c < 0x80
          ? isAsciiLetterOrDigit(c)
          : (1 << UCharacter.getType(c) & LETTER_OR_NUMBER) != 0) {
        return true;
      }
    }
    return false;
  }

  public static boolean isAsciiLetterOrDigit(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  }
}
