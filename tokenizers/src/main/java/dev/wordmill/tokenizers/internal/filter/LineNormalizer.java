package dev.wordmill.tokenizers.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.internal.icu.CjkRuns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts lines into a normal form before they are cut, for one thread. It remembers what becomes of
 * each character, and leaves to {@link Spelling} only the few that depend on their neighbours.
 */
public final class LineNormalizer {
  /** Marks are put in order only within so many characters, as that takes quadratic time. */
  private static final int LONGEST_SEQUENCE = 256;

  // What is known of a character: a combining class or a replacement, above one of these.
  private static final int KEPT = 1;
  private static final int REPLACED = 2;
  private static final int COMPLEX = 3;
  private static final int PUNCTUATION = 4;

  /** It is kept, unless it makes one of the {@link Sequences} with what is before it. */
  private static final int FOLLOWER = 5;

  private static final int FATE_BITS = 3;
  private static final int FATE_MASK = (1 << FATE_BITS) - 1;

  private final Normalization form;
  private final Punctuation punctuation = new Punctuation();
  private @Nullable Spelling spelling;
  private int[] fates = {};
  private byte[] line = {};
  private byte[] out = new byte[256];
  private int size;

  /** For each byte of the result, the span of the line that it came from; if that is wanted. */
  private int @Nullable [] sources;

  private int copied;

  public LineNormalizer(Normalization form) {
    this.form = form;
  }

  /** Has the normalizer note where its bytes come from. */
  public LineNormalizer tracing() {
    sources = new int[2 * out.length];
    return this;
  }

  public String normalize(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return changes(utf8, 0, utf8.length) ? new String(out, 0, size, UTF_8) : text;
  }

  /** Whether the line is not in the form. If so, {@link #bytes} then has it as it should be. */
  public boolean changes(byte[] text, int start, int end) {
    line = text;
    size = 0;
    copied = start;
    // The start of the last character that nothing before it can change, and the result's size
    // there.
    int base = start;
    int sizeAtBase = 0;
    int lastClass = 0;
    int previous = ' ';
    for (int at = form == Normalization.NONE ? end : start; at < end; ) {
      if (isPlainAscii(text[at])) {
        do {
          at++;
        } while (at < end && isPlainAscii(text[at]));
        base = at - 1;
        previous = text[base];
        lastClass = 0;
        continue;
      }
      boolean three = Utf8.leadsThree(text[at]);
      int c = three ? Utf8.wideAt(text, at) : Utf8.codePointAt(text, at);
      int fate = fate(c);
      int next = three ? at + 3 : at + Utf8.width(text[at]);
      if ((fate & FATE_MASK) == FOLLOWER && !Sequences.ALL.mayJoin(previous, c)) {
        fate += KEPT - FOLLOWER;
      }
      previous = c;
      if (fate == KEPT) {
        base = at;
        lastClass = 0;
      } else if ((fate & FATE_MASK) == KEPT && fate >>> FATE_BITS >= lastClass) {
        lastClass = fate >>> FATE_BITS;
      } else if (fate == PUNCTUATION) {
        replaceMark(c, punctuation.usual(text, start, at, end), at, next);
        base = next;
        lastClass = 0;
      } else if ((fate & FATE_MASK) == REPLACED) {
        copyTo(at);
        base = at;
        sizeAtBase = size;
        previous = fate >>> FATE_BITS;
        lastClass = 0;
        reserve(Integer.BYTES);
        put(Utf8.put(previous, out, size), at, next);
      } else {
        if (copied > base) {
          size = sizeAtBase;
          copied = base;
        }
        next = respell(base, next, end);
        base = next;
        lastClass = 0;
      }
      at = next;
    }
    if (copied == start) {
      return false;
    }
    copyTo(end);
    return true;
  }

  /** Printable ASCII is in every form, but for an apostrophe that may be a Hebrew quote. */
  private static boolean isPlainAscii(byte b) {
    return b > '\13' && b != '\'';
  }

  private void replaceMark(int mark, String usual, int from, int to) {
    if (usual.length() > 1 || usual.charAt(0) != mark) {
      copyTo(from);
      reserve(Integer.BYTES * usual.length());
      int filled = size;
      for (int i = 0; i < usual.length(); i++) {
        filled = Utf8.put(usual.charAt(i), out, filled);
      }
      put(filled, from, to);
    }
  }

  /** Normalizes from a base character to the next that is surely one, and returns where that is. */
  private int respell(int start, int from, int end) {
    int to = from;
    for (int count = 0; to < end && count < LONGEST_SEQUENCE && !startsAnew(to); count++) {
      to += Utf8.width(line[to]);
    }
    // Whether a joiner is kept depends on the next letter, so peek at it.
    String after =
        to < end && startsAnew(to) ? Character.toString(replaced(Utf8.codePointAt(line, to))) : "";
    String written = new String(line, start, to - start, UTF_8) + after;
    String normal = spelling().of(written);
    if (!normal.equals(written)) {
      byte[] utf8 = normal.substring(0, normal.length() - after.length()).getBytes(UTF_8);
      copyTo(start);
      reserve(utf8.length);
      System.arraycopy(utf8, 0, out, size, utf8.length);
      // Letters at the end that did not change may start another word, so they keep their spans.
      int kept = unchangedLetters(utf8, from, to);
      put(size + utf8.length - kept, start, to - kept);
      copyTo(to);
    }
    return to;
  }

  /**
   * How many bytes at the end of a span of the line are followers that also end its normal form.
   */
  private int unchangedLetters(byte[] normal, int from, int to) {
    int kept = 0;
    while (to - kept > from) {
      int at = Utf8.previous(line, to - kept);
      int length = to - at;
      if (fate(Utf8.codePointAt(line, at)) != FOLLOWER
          || length > normal.length
          || !Arrays.equals(line, at, to, normal, normal.length - length, normal.length)) {
        break;
      }
      kept = length;
    }
    return kept;
  }

  private boolean startsAnew(int at) {
    int c = Utf8.codePointAt(line, at);
    int fate = fate(c);
    return fate == KEPT
        ? !Spelling.mayCompleteAm(c)
        : fate == PUNCTUATION || (fate & FATE_MASK) == REPLACED;
  }

  /** What always takes a character's place, or else the character. */
  private int replaced(int c) {
    int fate = fate(c);
    return (fate & FATE_MASK) == REPLACED ? fate >>> FATE_BITS : c;
  }

  private int fate(int c) {
    int known = c < fates.length ? fates[c] : 0;
    return known != 0 ? known : learn(c);
  }

  private int learn(int c) {
    if (c >= fates.length) {
      fates = Arrays.copyOf(fates, 2 * Integer.highestOneBit(c | 0xFF));
    }
    boolean common = (c < 0x80 && c != '\13') || CjkRuns.isPlain(c) || (c >= '가' && c <= '힣');
    boolean mark = form == Normalization.CLEAN && Punctuation.dependsOnNeighbours(c);
    fates[c] = mark ? PUNCTUATION : common ? KEPT : examine(c);
    return fates[c];
  }

  private int examine(int c) {
    String alone = spelling().of(Character.toString(c));
    if (spelling().dependsOnContext(c) || alone.codePointCount(0, alone.length()) != 1) {
      return COMPLEX;
    }
    int result = alone.codePointAt(0);
    int combiningClass = spelling().sortClass(result);
    boolean follower = form == Normalization.CLEAN && Sequences.ALL.isFollower(result);
    return result == c
        ? combiningClass << FATE_BITS | (follower ? FOLLOWER : KEPT)
        : combiningClass == 0 && !follower ? result << FATE_BITS | REPLACED : COMPLEX;
  }

  /** Plain text never needs ICU's tables. */
  private Spelling spelling() {
    if (spelling == null) {
      spelling = new Spelling(form);
    }
    return spelling;
  }

  private void copyTo(int at) {
    reserve(at - copied);
    System.arraycopy(line, copied, out, size, at - copied);
    for (int i = 0; sources != null && i < at - copied; i++) {
      sources[2 * (size + i)] = copied + i;
      sources[2 * (size + i) + 1] = copied + i + 1;
    }
    size += at - copied;
    copied = at;
  }

  /** Takes the bytes that were written up to an index, in place of a span of the line. */
  private void put(int filled, int from, int to) {
    for (int i = size; sources != null && i < filled; i++) {
      sources[2 * i] = from;
      sources[2 * i + 1] = to;
    }
    size = filled;
    copied = to;
  }

  private void reserve(int bytes) {
    if (out.length < size + bytes) {
      out = Arrays.copyOf(out, 2 * (size + bytes));
      sources = sources == null ? null : Arrays.copyOf(sources, 2 * out.length);
    }
  }

  public byte[] bytes() {
    return out;
  }

  public int size() {
    return size;
  }

  /** Where a span of the result starts in the line, if it is {@link #tracing}. */
  public int sourceStart(int start) {
    return requireNonNull(sources)[2 * start];
  }

  /** Where a span of the result ends in the line. */
  public int sourceEnd(int end) {
    return requireNonNull(sources)[2 * end - 1];
  }
}
