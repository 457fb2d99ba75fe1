package dev.wordmill.tokenizers.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.internal.icu.CjkRuns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Normalizes lines before they are cut, for one thread. It caches the action for each code point,
 * and calls the slower {@link ReferenceNormalizer} only for characters whose result depends on
 * their neighbours.
 */
public final class LineNormalizer {
  /** Marks are put in order only within so many characters, as that takes quadratic time. */
  private static final int LONGEST_SEQUENCE = 256;

  // The low bits of an action are one of these. The rest are a combining class or a replacement.
  private static final int KEPT = 1;
  private static final int REPLACED = 2;
  private static final int COMPLEX = 3;
  private static final int PUNCTUATION = 4;

  /** The character is kept, unless it continues one of the {@link ConfusableSequences}. */
  private static final int FOLLOWER = 5;

  private static final int ACTION_BITS = 3;
  private static final int ACTION_MASK = (1 << ACTION_BITS) - 1;

  private final Normalization form;
  private final Punctuation punctuation = new Punctuation();
  private @Nullable ReferenceNormalizer reference;
  private int[] actions = {};
  private byte[] line = {};
  private byte[] out = new byte[256];
  private int size;

  /** When tracing: for each byte of the result, the start and end of its source in the line. */
  private int @Nullable [] sources;

  private int copied;

  public LineNormalizer(Normalization form) {
    this.form = form;
  }

  /** Turns on tracing, which maps offsets in the result back to the line. */
  public LineNormalizer tracing() {
    sources = new int[2 * out.length];
    return this;
  }

  public String normalize(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return changes(utf8, 0, utf8.length) ? new String(out, 0, size, UTF_8) : text;
  }

  /**
   * Normalizes a line, and returns whether that changed it. If so, {@link #bytes} holds the result.
   */
  public boolean changes(byte[] text, int start, int end) {
    line = text;
    size = 0;
    copied = start;
    // Where the last base character starts, which nothing before it can change.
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
      int action = action(c);
      int next = three ? at + 3 : at + Utf8.width(text[at]);
      if ((action & ACTION_MASK) == FOLLOWER && !ConfusableSequences.ALL.mayJoin(previous, c)) {
        action += KEPT - FOLLOWER;
      }
      previous = c;
      if (action == KEPT) {
        base = at;
        lastClass = 0;
      } else if ((action & ACTION_MASK) == KEPT && action >>> ACTION_BITS >= lastClass) {
        lastClass = action >>> ACTION_BITS;
      } else if (action == PUNCTUATION) {
        replaceMark(c, punctuation.usual(text, start, at, end), at, next);
        base = next;
        lastClass = 0;
      } else if ((action & ACTION_MASK) == REPLACED) {
        copyTo(at);
        base = at;
        sizeAtBase = size;
        previous = action >>> ACTION_BITS;
        lastClass = 0;
        reserve(Integer.BYTES);
        put(Utf8.put(previous, out, size), at, next);
      } else {
        if (copied > base) {
          size = sizeAtBase;
          copied = base;
        }
        next = normalizeSequence(base, next, end);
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
  private int normalizeSequence(int start, int from, int end) {
    int to = from;
    for (int count = 0; to < end && count < LONGEST_SEQUENCE && !isBase(to); count++) {
      to += Utf8.width(line[to]);
    }
    // Whether a joiner is kept depends on the next letter, so peek at it.
    String after =
        to < end && isBase(to) ? Character.toString(replaced(Utf8.codePointAt(line, to))) : "";
    String written = new String(line, start, to - start, UTF_8) + after;
    String normal = reference().of(written);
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
   * The length in bytes of the {@link #FOLLOWER} letters that end both a span of the line and its
   * normal form.
   */
  private int unchangedLetters(byte[] normal, int from, int to) {
    int kept = 0;
    while (to - kept > from) {
      int at = Utf8.previous(line, to - kept);
      int length = to - at;
      if (action(Utf8.codePointAt(line, at)) != FOLLOWER
          || length > normal.length
          || !Arrays.equals(line, at, to, normal, normal.length - length, normal.length)) {
        break;
      }
      kept = length;
    }
    return kept;
  }

  private boolean isBase(int at) {
    int c = Utf8.codePointAt(line, at);
    int action = action(c);
    return action == KEPT
        ? !ReferenceNormalizer.mayCompleteAm(c)
        : action == PUNCTUATION || (action & ACTION_MASK) == REPLACED;
  }

  /** The character's replacement if that needs no context, or else the character. */
  private int replaced(int c) {
    int action = action(c);
    return (action & ACTION_MASK) == REPLACED ? action >>> ACTION_BITS : c;
  }

  private int action(int c) {
    int known = c < actions.length ? actions[c] : 0;
    return known != 0 ? known : cacheAction(c);
  }

  private int cacheAction(int c) {
    if (c >= actions.length) {
      actions = Arrays.copyOf(actions, 2 * Integer.highestOneBit(c | 0xFF));
    }
    boolean common = (c < 0x80 && c != '\13') || CjkRuns.isPlain(c) || (c >= '가' && c <= '힣');
    boolean mark = form == Normalization.CLEAN && Punctuation.dependsOnNeighbours(c);
    actions[c] = mark ? PUNCTUATION : common ? KEPT : computeAction(c);
    return actions[c];
  }

  private int computeAction(int c) {
    String alone = reference().of(Character.toString(c));
    if (reference().dependsOnContext(c) || alone.codePointCount(0, alone.length()) != 1) {
      return COMPLEX;
    }
    int result = alone.codePointAt(0);
    int combiningClass = reference().sortClass(result);
    boolean follower = form == Normalization.CLEAN && ConfusableSequences.ALL.isFollower(result);
    return result == c
        ? combiningClass << ACTION_BITS | (follower ? FOLLOWER : KEPT)
        : combiningClass == 0 && !follower ? result << ACTION_BITS | REPLACED : COMPLEX;
  }

  /** Made lazily, since plain text never needs ICU's tables. */
  private ReferenceNormalizer reference() {
    if (reference == null) {
      reference = new ReferenceNormalizer(form);
    }
    return reference;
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

  /** Records that the output up to {@code filled} replaces a span of the line. */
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
